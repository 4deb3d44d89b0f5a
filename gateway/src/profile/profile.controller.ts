import {
  type Account,
  type Actor,
  EmailChange,
  PasswordChange,
  ProfileChange,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Ip, Patch, Put } from '@nestjs/common';
import { RateLimitService } from '../http/rate-limit.service';
import { Authorize, Context, CurrentUser } from '../routing';
import { LoginThrottleService } from '../sign-in/login-throttle.service';
import { SignInService } from '../sign-in/sign-in.service';

/** @tag Auth */
@Controller('api/profile')
export class ProfileController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
    private readonly loginThrottle: LoginThrottleService,
    private readonly limits: RateLimitService,
  ) {}

  @Patch()
  @Authorize('signed-in')
  async change(@Body() body: ProfileChange, @Context() context: RequestContext<Actor>) {
    return this.signIns.refreshUser(
      await this.services.call('accounts.change-profile', context, body),
      context,
    );
  }

  @Put('email')
  @Authorize('signed-in')
  async changeEmail(
    @Body() body: EmailChange,
    @Context() context: RequestContext<Actor>,
    @CurrentUser() user: Account,
    @Ip() address: string,
  ) {
    await this.limits.consume('mailByUser', user.id);
    const account = await this.loginThrottle.attempt(user.email, address, () =>
      this.services.call('accounts.change-email', context, body),
    );
    return this.signIns.refreshUser(account, context);
  }

  @Put('password')
  @Authorize('signed-in')
  async changePassword(
    @Body() body: PasswordChange,
    @Context() context: RequestContext<Actor>,
    @CurrentUser() user: Account,
    @Ip() address: string,
  ) {
    await this.limits.consume('mailByUser', user.id);
    const account = await this.loginThrottle.attempt(user.email, address, () =>
      this.services.call('accounts.change-password', context, body),
    );
    return this.signIns.refreshUser(account, context);
  }
}
