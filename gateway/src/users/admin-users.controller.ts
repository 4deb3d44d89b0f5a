import {
  type Actor,
  EmailAddress,
  InCourse,
  MAIN_COURSE_ID,
  normalizeEmail,
  type Onboarding,
  type RequestContext,
  RoleChange,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { toManagedUser } from '../accounts/user.view';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ParseUuidPipe } from '../http/param.pipe';
import { RateLimitService } from '../http/rate-limit.service';
import { toModuleSummaries } from '../progress/progress.view';
import { Audited, Authorize, Context } from '../routing';
import { SignInService } from '../sign-in/sign-in.service';
import { CourseLearnersService } from './course-learners.service';

/**
 * One user.
 * @tag Admin: people
 */
@Controller('api/admin/users/:id')
export class AdminUsersController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
    private readonly catalogue: CatalogueService,
    private readonly limits: RateLimitService,
    private readonly accounts: AccountsService,
    private readonly learners: CourseLearnersService,
  ) {}

  @Get()
  @Authorize('users:read')
  async read(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    const account = await this.accounts.findById(userId, context);
    return toManagedUser(account, await this.accounts.getAccessTerms(context));
  }

  /** @operationId adminUsersOnboarding */
  @Get('onboarding')
  @Authorize('onboarding:read')
  async getOnboarding(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ): Promise<Onboarding> {
    const all = await this.listOnboardings(userId, context);
    return all.find(({ courseId }) => courseId === MAIN_COURSE_ID)?.answers ?? null;
  }

  /** @summary List a user's onboarding answers in every course */
  @Get('onboardings')
  @Authorize('onboarding:read')
  async listOnboardings(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.accounts.findById(userId, context);
    return this.services.call('accounts.onboardings-of', context, { userId });
  }

  /** @operationId adminUsersProgress */
  @Get('progress')
  @Authorize('users:read')
  async getProgress(
    @Param('id', ParseUuidPipe) userId: string,
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.accounts.findById(userId, context);
    const { modules } = await this.catalogue.getCourse(courseId, context);
    const work = await this.services.call('progress.list-for', context, { learnerIds: [userId] });
    return toModuleSummaries(work[userId] ?? [], modules);
  }

  /** @summary List a user's progress in each course that they have begun */
  @Get('course-progress')
  @Authorize('users:read')
  async listCourseProgress(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.accounts.findById(userId, context);
    return this.learners.listBegunCourses(userId, context);
  }

  @Put('role')
  @Authorize('roles:write')
  @Audited()
  async changeRole(
    @Param('id', ParseUuidPipe) userId: string,
    @Body() { role }: RoleChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.signIns.refreshUser(
      await this.services.call('accounts.change-role', context, { userId, role }),
      context,
    );
  }

  /** Only for an account whose address a restore has lost. Mails a link to choose a password. */
  @Put('email')
  @Authorize('users:write')
  @Audited()
  @HttpCode(204)
  async setLostAddress(
    @Param('id', ParseUuidPipe) userId: string,
    @Body() { email }: EmailAddress,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('accounts.set-lost-address', context, { userId, email });
  }

  @Post('password-reset')
  @Authorize('users:mail')
  @Audited()
  @HttpCode(204)
  async sendResetLink(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    const { email } = await this.accounts.findById(userId, context);
    await this.limits.consume('mailByRecipient', normalizeEmail(email));
    await this.services.call('accounts.send-reset-link-to', context, { userId });
  }

  /** @summary Invite someone again who has not chosen a password yet */
  @Post('invitation')
  @Authorize('users:mail')
  @Audited()
  @HttpCode(204)
  async sendInvitation(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    const { email } = await this.accounts.findById(userId, context);
    await this.limits.consume('mailByRecipient', normalizeEmail(email));
    await this.services.call('accounts.invite-again', context, { userId });
  }
}
