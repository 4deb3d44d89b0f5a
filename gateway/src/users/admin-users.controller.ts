import {
  type Actor,
  EmailAddress,
  normalEmail,
  type RequestContext,
  RoleChange,
} from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Put } from '@nestjs/common';
import { Course } from '../course/course.service';
import { UuidParam } from '../http/input';
import { RateLimits } from '../http/rate-limit.service';
import { standingsOf } from '../progress/progress.view';
import { Context } from '../routing/context.decorator';
import { SignIns } from '../sign-in/sign-in.service';
import { findAccount } from '../accounts/accounts.service';
import { managed } from '../accounts/user.view';

/**
 * One user.
 * @tag people
 */
@Controller('api/admin/users/:id')
export class AdminUsersController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignIns,
    private readonly course: Course,
    private readonly limits: RateLimits,
    private readonly settings: Settings,
  ) {}

  @Get()
  async read(@UuidParam('id') userId: string, @Context() context: RequestContext<Actor>) {
    return managed(await findAccount(this.services, userId, context), this.settings);
  }

  @Get('onboarding')
  async onboarding(@UuidParam('id') userId: string, @Context() context: RequestContext<Actor>) {
    await findAccount(this.services, userId, context);
    return this.services.call('accounts.onboarding-of', context, { userId });
  }

  @Get('progress')
  async progress(@UuidParam('id') userId: string, @Context() context: RequestContext<Actor>) {
    await findAccount(this.services, userId, context);
    const work = await this.services.call('progress.list-for', context, { learnerIds: [userId] });
    return standingsOf(work[userId] ?? [], await this.course.modules(context));
  }

  @Put('role')
  async changeRole(
    @UuidParam('id') userId: string,
    @Body() { role }: RoleChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.signIns.changed(
      await this.services.call('accounts.change-role', context, { userId, role }),
    );
  }

  /** Only for an account whose address a restore has lost. Mails a link to choose a password. */
  @Put('email')
  @HttpCode(204)
  async setLostAddress(
    @UuidParam('id') userId: string,
    @Body() { email }: EmailAddress,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('accounts.set-lost-address', context, { userId, email });
  }

  @Post('password-reset')
  @HttpCode(204)
  async sendResetLink(@UuidParam('id') userId: string, @Context() context: RequestContext<Actor>) {
    const { email } = await findAccount(this.services, userId, context);
    await this.limits.spend('mailByRecipient', normalEmail(email));
    await this.services.call('accounts.send-reset-link-to', context, { userId });
  }
}
