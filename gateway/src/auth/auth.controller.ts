import {
  Credentials,
  FirstAdmin,
  Registration,
  type RequestContext,
  type User,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { RateLimits } from '../http/rate-limit.service';
import { Access } from '../access/access.service';
import { CurrentUser, VisitorContext, Public } from '../routing/context.decorator';
import { SignIns } from '../sign-in/sign-in.service';
import { Guesses } from '../sign-in/login-throttle.service';

@Controller('api/auth')
export class AuthController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignIns,
    private readonly access: Access,
    private readonly guesses: Guesses,
    private readonly limits: RateLimits,
  ) {}

  /** @summary Get the signed-in user */
  @Get('user')
  user(@CurrentUser() user: User, @Req() request: FastifyRequest) {
    return this.access.confirmUser(user, request);
  }

  /** @summary Register */
  @Public()
  @Post('register')
  async register(
    @Body() body: Registration,
    @VisitorContext() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.limits.spend('newAccountsByAddress', reply.request.ip);
    return this.signIns.begin(reply, await this.services.call('accounts.register', context, body));
  }

  /** @summary Sign in */
  @Public()
  @Post('login')
  @HttpCode(200)
  async login(
    @Body() body: Credentials,
    @VisitorContext() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const signedIn = await this.guesses.throttle(body.email, reply.request.ip, () =>
      this.services.call('accounts.sign-in', context, body),
    );
    return this.signIns.begin(reply, signedIn);
  }

  /** @summary Set up the first admin */
  @Public()
  @Post('setup')
  async setUp(
    @Body() body: FirstAdmin,
    @VisitorContext() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.limits.spend('linksByAddress', reply.request.ip);
    return this.signIns.begin(
      reply,
      await this.services.call('accounts.set-up-admin', context, body),
    );
  }
}
