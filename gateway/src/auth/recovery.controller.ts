import {
  type Actor,
  EmailAddress,
  LinkToken,
  normalEmail,
  PasswordReset,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, HttpCode, Ip, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { RateLimits } from '../http/rate-limit.service';
import { Access } from '../access/access.service';
import { Context, VisitorContext, Public } from '../routing/context.decorator';
import { SignIns } from '../sign-in/sign-in.service';

/** The calls that send links by e-mail, and those that the links lead to. */
@Controller('api/auth')
export class RecoveryController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignIns,
    private readonly access: Access,
    private readonly limits: RateLimits,
  ) {}

  /** @summary Ask for a link to reset a password */
  @Public()
  @Post('forgot-password')
  @HttpCode(204)
  async forgot(
    @Body() body: EmailAddress,
    @VisitorContext() context: RequestContext,
    @Ip() address: string,
  ) {
    await this.limits.spend('linksByAddress', address);
    await this.limits.spend('mailByRecipient', normalEmail(body.email));
    await this.services.call('accounts.send-reset-link', context, body);
  }

  /** @summary Reset password */
  @Public()
  @Post('reset-password')
  @HttpCode(200)
  async reset(
    @Body() body: PasswordReset,
    @VisitorContext() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.limits.spend('linksByAddress', reply.request.ip);
    return this.signIns.begin(
      reply,
      await this.services.call('accounts.reset-password', context, body),
    );
  }

  @Post('send-verification')
  @HttpCode(204)
  async sendVerification(@Context() context: RequestContext<Actor>) {
    await this.limits.spend('mailByUser', context.actor.id);
    await this.services.call('accounts.send-verification', context, null);
  }

  /** @summary Verify e-mail address */
  @Post('verify-email')
  @HttpCode(200)
  async verify(
    @Body() body: LinkToken,
    @Context() context: RequestContext<Actor>,
    @Req() request: FastifyRequest,
  ) {
    const account = await this.services.call('accounts.verify-email', context, body);
    // An order may have been waiting for this address.
    return this.access.confirmUser(this.signIns.changed(account), request);
  }
}
