import {
  type Account,
  type Actor,
  NewPasskey,
  OneTimeCode,
  PasskeyName,
  PasswordProof,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Ip, Param, Patch, Post } from '@nestjs/common';
import { ParseUuidPipe } from '../http/param.pipe';
import { RateLimitService } from '../http/rate-limit.service';
import { Authorize, Context, CurrentUser, withoutReplay } from '../routing';
import { LoginThrottleService } from '../sign-in/login-throttle.service';
import { SignInService } from '../sign-in/sign-in.service';

/**
 * One's own authenticator app, passkeys and recovery codes.
 * @tag Auth
 */
@Controller('api/profile/two-step')
export class TwoStepController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
    private readonly loginThrottle: LoginThrottleService,
    private readonly limits: RateLimitService,
  ) {}

  /** @summary Get own two-step sign-in */
  @Get()
  @Authorize('signed-in')
  getStatus(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.two-step-status', context, null);
  }

  /** @summary Get the key for an authenticator app */
  @Post('authenticator-setup')
  @Authorize('signed-in')
  @HttpCode(200)
  beginAuthenticatorSetup(
    @Body() body: PasswordProof,
    @Context() context: RequestContext<Actor>,
    @CurrentUser() user: Account,
    @Ip() address: string,
  ) {
    return this.changeWithPassword(user, address, () =>
      this.services.call('accounts.begin-authenticator-setup', withoutReplay(context), body),
    );
  }

  /**
   * It takes the place of any earlier app.
   * @summary Confirm an authenticator app with its code
   */
  @Post('authenticator')
  @Authorize('signed-in')
  addAuthenticator(@Body() body: OneTimeCode, @Context() context: RequestContext<Actor>) {
    return this.change(context.actor.id, () =>
      this.services.call('accounts.add-authenticator', withoutReplay(context), body),
    );
  }

  /** @summary Begin adding a passkey */
  @Post('passkey-options')
  @Authorize('signed-in')
  @HttpCode(200)
  beginPasskeySetup(
    @Body() body: PasswordProof,
    @Context() context: RequestContext<Actor>,
    @CurrentUser() user: Account,
    @Ip() address: string,
  ) {
    return this.changeWithPassword(user, address, () =>
      this.services.call('accounts.begin-passkey-setup', withoutReplay(context), body),
    );
  }

  /** @summary Add a passkey */
  @Post('passkeys')
  @Authorize('signed-in')
  addPasskey(@Body() body: NewPasskey, @Context() context: RequestContext<Actor>) {
    return this.change(context.actor.id, () =>
      this.services.call('accounts.add-passkey', withoutReplay(context), body),
    );
  }

  /** @summary Rename a passkey */
  @Patch('passkeys/:id')
  @Authorize('signed-in')
  @HttpCode(204)
  async renamePasskey(
    @Param('id', ParseUuidPipe) passkeyId: string,
    @Body() { name }: PasskeyName,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('accounts.rename-passkey', context, { passkeyId, name });
  }

  /**
   * Removing the last one turns two-step sign-in off.
   * @summary Remove an authenticator app or a passkey
   */
  @Post('factors/:id/removal')
  @Authorize('signed-in')
  @HttpCode(204)
  async removeFactor(
    @Param('id', ParseUuidPipe) factorId: string,
    @Body() { currentPassword }: PasswordProof,
    @Context() context: RequestContext<Actor>,
    @CurrentUser() user: Account,
    @Ip() address: string,
  ) {
    await this.changeWithPassword(user, address, () =>
      this.services.call('accounts.remove-factor', context, { factorId, currentPassword }),
    );
  }

  /** @summary Replace the recovery codes */
  @Post('recovery-codes')
  @Authorize('signed-in')
  renewRecoveryCodes(
    @Body() body: PasswordProof,
    @Context() context: RequestContext<Actor>,
    @CurrentUser() user: Account,
    @Ip() address: string,
  ) {
    return this.changeWithPassword(user, address, () =>
      this.services.call('accounts.renew-recovery-codes', withoutReplay(context), body),
    );
  }

  private changeWithPassword<T>(
    user: Account,
    address: string,
    call: () => Promise<T>,
  ): Promise<T> {
    return this.change(user.id, () => this.loginThrottle.attempt(user.email, address, call));
  }

  private async change<T>(userId: string, call: () => Promise<T>): Promise<T> {
    await this.limits.consume('factorChangesByUser', userId);
    const answer = await call();
    this.signIns.invalidate(userId);
    return answer;
  }
}
