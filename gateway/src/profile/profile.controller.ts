import {
  type Actor,
  EmailChange,
  PasswordChange,
  ProfileChange,
  type RequestContext,
  type User,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Ip, Patch, Put } from '@nestjs/common';
import { RateLimits } from '../http/rate-limit.service';
import { CurrentUser, Context } from '../routing/context.decorator';
import { SignIns } from '../sign-in/sign-in.service';
import { Guesses } from '../sign-in/login-throttle.service';

/** @tag auth */
@Controller('api/profile')
export class ProfileController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignIns,
    private readonly guesses: Guesses,
    private readonly limits: RateLimits,
  ) {}

  @Patch()
  async change(@Body() body: ProfileChange, @Context() context: RequestContext<Actor>) {
    return this.signIns.changed(await this.services.call('accounts.change-profile', context, body));
  }

  @Put('email')
  async changeEmail(
    @Body() body: EmailChange,
    @Context() context: RequestContext<Actor>,
    @CurrentUser() user: User,
    @Ip() address: string,
  ) {
    await this.limits.spend('mailByUser', user.id);
    const account = await this.guesses.throttle(user.email, address, () =>
      this.services.call('accounts.change-email', context, body),
    );
    return this.signIns.changed(account);
  }

  @Put('password')
  async changePassword(
    @Body() body: PasswordChange,
    @Context() context: RequestContext<Actor>,
    @CurrentUser() user: User,
    @Ip() address: string,
  ) {
    await this.limits.spend('mailByUser', user.id);
    const account = await this.guesses.throttle(user.email, address, () =>
      this.services.call('accounts.change-password', context, body),
    );
    return this.signIns.changed(account);
  }
}
