import {
  AccountDeletion,
  type Actor,
  normalEmail,
  type PersonalData,
  type RequestContext,
  type User,
} from '@academy/contracts';
import { Clock, ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Guesses } from '../sign-in/login-throttle.service';
import { UuidParam } from '../http/input';
import { RateLimits } from '../http/rate-limit.service';
import { CurrentUser, Context } from '../routing/context.decorator';
import { SignInCookie } from '../sign-in/sign-in-cookie.service';
import { SignIns } from '../sign-in/sign-in.service';
import { findAccount } from '../accounts/accounts.service';

const asFile = (reply: FastifyReply) =>
  reply.header('content-disposition', 'attachment; filename="personal-data.json"');

/**
 * Downloading and erasing someone's data, by themselves or by an admin.
 * @tag people
 */
@Controller('api')
export class PrivacyController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignIns,
    private readonly guesses: Guesses,
    private readonly limits: RateLimits,
    private readonly cookie: SignInCookie,
    private readonly clock: Clock,
  ) {}

  @Get('profile/data')
  async ownData(
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const data = await this.gather(context.actor.id, context);
    asFile(reply);
    return data;
  }

  @Get('admin/users/:id/data')
  async data(
    @UuidParam('id') userId: string,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const data = await this.gather(userId, context);
    await this.services.call('accounts.record-export', context, { userId });
    asFile(reply);
    return data;
  }

  /** @summary Erase own account */
  @Post('profile/deletion')
  @HttpCode(204)
  async eraseOwn(
    @Body() body: AccountDeletion,
    @Context() context: RequestContext<Actor>,
    @CurrentUser() user: User,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.guesses.throttle(user.email, reply.request.ip, () =>
      this.services.call('accounts.erase-own', context, body),
    );
    this.signIns.forget(user.id);
    this.cookie.clear(reply);
  }

  @Delete('admin/users/:id')
  @HttpCode(204)
  async erase(@UuidParam('id') userId: string, @Context() context: RequestContext<Actor>) {
    await this.services.call('accounts.erase', context, { userId });
    this.signIns.forget(userId);
  }

  /** It fails if any service does, as a file with a part missing would pass for the whole. */
  private async gather(userId: string, context: RequestContext<Actor>): Promise<PersonalData> {
    await this.limits.spend('downloadsByUser', context.actor.id);
    const { email, emailVerified } = await findAccount(this.services, userId, context);
    const subject = { userId, verifiedEmail: emailVerified ? normalEmail(email) : null };

    const [account, learning, purchases, mentor] = await Promise.all([
      this.services.call('accounts.personal-data', context, subject),
      this.services.call('progress.personal-data', context, subject),
      this.services.call('payments.personal-data', context, subject),
      this.services.call('mentor.personal-data', context, subject),
    ]);
    return { exportedAt: this.clock.now().toISOString(), account, learning, purchases, mentor };
  }
}
