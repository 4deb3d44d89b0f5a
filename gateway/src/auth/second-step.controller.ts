import { OneTimeCode, PasskeyAssertion, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Ip, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { RateLimitedError, RateLimitService } from '../http/rate-limit.service';
import { Authorize, Context, withoutReplay } from '../routing';
import { fromDevice } from '../sign-in/device-name';
import { PendingSignInCookieService } from '../sign-in/pending-sign-in-cookie.service';
import { SignInService } from '../sign-in/sign-in.service';

/** Signing in with a code after the first step, or with a passkey, which counts as both steps. */
@Controller('api/auth')
export class SecondStepController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
    private readonly pendingCookie: PendingSignInCookieService,
    private readonly limits: RateLimitService,
  ) {}

  /** @summary List the ways to finish signing in */
  @Get('second-step')
  @Authorize('public')
  describe(@Context() context: RequestContext, @Req() request: FastifyRequest) {
    const pendingToken = this.pendingCookie.readToken(request);
    return this.services.call('accounts.second-step', context, { pendingToken });
  }

  /** @summary Finish signing in with a code */
  @Post('second-step')
  @Authorize('public')
  @HttpCode(200)
  async signInWithCode(
    @Body() body: OneTimeCode,
    @Context() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.limits.consume('secondStepsByAddress', reply.request.ip);
    const outcome = await this.services.call('accounts.pass-second-step', withoutReplay(context), {
      ...fromDevice(body, reply.request),
      pendingToken: this.pendingCookie.readToken(reply.request),
    });
    if ('retryAfterSeconds' in outcome) throw new RateLimitedError(outcome.retryAfterSeconds);
    return this.signIns.signIn(reply, outcome);
  }

  /** @summary Begin signing in with a passkey */
  @Post('passkey-options')
  @Authorize('public')
  @HttpCode(200)
  async beginPasskeySignIn(@Context() context: RequestContext, @Ip() address: string) {
    await this.limits.consume('secondStepsByAddress', address);
    return this.services.call('accounts.begin-passkey-sign-in', withoutReplay(context), null);
  }

  /** @summary Sign in with a passkey */
  @Post('passkey')
  @Authorize('public')
  @HttpCode(200)
  async signInWithPasskey(
    @Body() body: PasskeyAssertion,
    @Context() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.limits.consume('secondStepsByAddress', reply.request.ip);
    const signedIn = await this.services.call(
      'accounts.sign-in-with-passkey',
      withoutReplay(context),
      {
        ...fromDevice(body, reply.request),
        pendingToken: this.pendingCookie.readToken(reply.request),
      },
    );
    return this.signIns.signIn(reply, signedIn);
  }
}
