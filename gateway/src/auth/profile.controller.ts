import {
  EmailChange,
  PasswordChange,
  ProfileChange,
  type Caller,
  type User,
} from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Ip, Patch, Put } from '@nestjs/common';
import { RateLimits } from '../http/rate-limits';
import { CurrentUser, From } from '../sign-in/decorators';
import { SignIns } from '../sign-in/sign-ins';
import { Guesses } from './guesses';

@Controller('api/profile')
export class ProfileController {
  constructor(
    private readonly services: Services,
    private readonly signIns: SignIns,
    private readonly guesses: Guesses,
    private readonly limits: RateLimits,
  ) {}

  @Patch()
  async change(@Body() body: ProfileChange, @From() from: Caller) {
    return this.signIns.changed(await this.services.call('accounts.change-profile', from, body));
  }

  @Put('email')
  async changeEmail(
    @Body() body: EmailChange,
    @From() from: Caller,
    @CurrentUser() user: User,
    @Ip() address: string,
  ) {
    await this.limits.spend('mailByUser', user.id);
    const account = await this.guesses.throttle(user.email, address, () =>
      this.services.call('accounts.change-email', from, body),
    );
    return this.signIns.changed(account);
  }

  @Put('password')
  async changePassword(
    @Body() body: PasswordChange,
    @From() from: Caller,
    @CurrentUser() user: User,
    @Ip() address: string,
  ) {
    await this.limits.spend('mailByUser', user.id);
    const account = await this.guesses.throttle(user.email, address, () =>
      this.services.call('accounts.change-password', from, body),
    );
    return this.signIns.changed(account);
  }
}
