import { type Account, AccountDeletion, type Actor, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Authorize, Context, CurrentUser } from '../routing';
import { LoginThrottleService } from '../sign-in/login-throttle.service';
import { SignInCookieService } from '../sign-in/sign-in-cookie.service';
import { SignInService } from '../sign-in/sign-in.service';
import { PERSONAL_DATA_FILE, PersonalDataService } from './personal-data.service';

/**
 * Downloading and erasing one's own data.
 * @tag People
 */
@Controller('api/profile')
export class PrivacyController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
    private readonly loginThrottle: LoginThrottleService,
    private readonly cookie: SignInCookieService,
    private readonly personalData: PersonalDataService,
  ) {}

  /** @operationId privacyOwnData */
  @Get('data')
  @Authorize('signed-in')
  async download(
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const data = await this.personalData.collect(context.actor.id, context);
    reply.header('content-disposition', PERSONAL_DATA_FILE);
    return data;
  }

  /**
   * @summary Erase own account
   * @operationId privacyEraseOwn
   */
  @Post('deletion')
  @Authorize('signed-in')
  @HttpCode(204)
  async erase(
    @Body() body: AccountDeletion,
    @Context() context: RequestContext<Actor>,
    @CurrentUser() user: Account,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.loginThrottle.attempt(user.email, reply.request.ip, () =>
      this.services.call('accounts.erase-own', context, body),
    );
    this.signIns.invalidate(user.id);
    this.cookie.clear(reply);
  }
}
