import {
  type Actor,
  EmailAddress,
  LinkToken,
  normalizeEmail,
  PasswordReset,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, HttpCode, Ip, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AccessService } from '../access/access.service';
import { RateLimitService } from '../http/rate-limit.service';
import { Authorize, Context } from '../routing';
import { fromDevice } from '../sign-in/device-name';
import { SignInService } from '../sign-in/sign-in.service';

/** The calls that send links by e-mail, and those that the links lead to. */
@Controller('api/auth')
export class RecoveryController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
    private readonly access: AccessService,
    private readonly limits: RateLimitService,
  ) {}

  /**
   * @summary Ask for a link to reset a password
   * @operationId recoveryForgot
   */
  @Post('forgot-password')
  @Authorize('public')
  @HttpCode(204)
  async sendResetLink(
    @Body() body: EmailAddress,
    @Context() context: RequestContext,
    @Ip() address: string,
  ) {
    await this.limits.consume('linksByAddress', address);
    await this.limits.consume('mailByRecipient', normalizeEmail(body.email));
    await this.services.call('accounts.send-reset-link', context, body);
  }

  /**
   * An account with two-step sign-in gets its new password, and then the 401 that signing in gives.
   * @summary Reset password
   * @operationId recoveryReset
   */
  @Post('reset-password')
  @Authorize('public')
  @HttpCode(200)
  async resetPassword(
    @Body() body: PasswordReset,
    @Context() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.limits.consume('linksByAddress', reply.request.ip);
    return this.signIns.signIn(
      reply,
      await this.services.call('accounts.reset-password', context, fromDevice(body, reply.request)),
    );
  }

  @Post('send-verification')
  @Authorize('signed-in')
  @HttpCode(204)
  async sendVerification(@Context() context: RequestContext<Actor>) {
    await this.limits.consume('mailByUser', context.actor.id);
    await this.services.call('accounts.send-verification', context, null);
  }

  /**
   * @summary Verify e-mail address
   * @operationId recoveryVerify
   */
  @Post('verify-email')
  @Authorize('signed-in')
  @HttpCode(200)
  async verifyEmail(
    @Body() body: LinkToken,
    @Context() context: RequestContext<Actor>,
    @Req() request: FastifyRequest,
  ) {
    const account = await this.services.call('accounts.verify-email', context, body);
    this.signIns.invalidate(account.id);
    // An order may have been waiting for this address.
    return this.access.claimForUser(account, request);
  }
}
