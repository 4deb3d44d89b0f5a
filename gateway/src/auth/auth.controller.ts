import {
  type Account,
  Credentials,
  FirstAdmin,
  Registration,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AccessService } from '../access/access.service';
import { RateLimitService } from '../http/rate-limit.service';
import { SetUpService } from '../launch/set-up.service';
import { Authorize, Context, CurrentUser } from '../routing';
import { fromDevice } from '../sign-in/device-name';
import { LoginThrottleService } from '../sign-in/login-throttle.service';
import { SignInService } from '../sign-in/sign-in.service';

@Controller('api/auth')
export class AuthController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
    private readonly access: AccessService,
    private readonly loginThrottle: LoginThrottleService,
    private readonly setUps: SetUpService,
    private readonly limits: RateLimitService,
  ) {}

  /**
   * @summary Get the signed-in user
   * @operationId authUser
   */
  @Get('user')
  @Authorize('signed-in')
  getUser(@CurrentUser() user: Account, @Req() request: FastifyRequest) {
    return this.access.confirmUser(user, request);
  }

  /** @summary Register */
  @Post('register')
  @Authorize('public')
  async register(
    @Body() body: Registration,
    @Context() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.limits.consume('newAccountsByAddress', reply.request.ip);
    return this.signIns.signIn(
      reply,
      await this.services.call('accounts.register', context, fromDevice(body, reply.request)),
    );
  }

  /**
   * An account with two-step sign-in gets a 401 with the code `second_step_required`, and a cookie
   * for `POST /api/auth/second-step`.
   * @summary Sign in
   */
  @Post('login')
  @Authorize('public')
  @HttpCode(200)
  async login(
    @Body() body: Credentials,
    @Context() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const signedIn = await this.loginThrottle.attempt(body.email, reply.request.ip, () =>
      this.services.call('accounts.sign-in', context, fromDevice(body, reply.request)),
    );
    return this.signIns.signIn(reply, signedIn);
  }

  /** @summary Set up the first admin */
  @Post('setup')
  @Authorize('public')
  async setUp(
    @Body() body: FirstAdmin,
    @Context() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.limits.consume('linksByAddress', reply.request.ip);
    return this.signIns.signIn(
      reply,
      await this.setUps.setUp(fromDevice(body, reply.request), context),
    );
  }
}
