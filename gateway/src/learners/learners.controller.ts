import {
  EmailAddress,
  Enrolment,
  type Account,
  type Learner,
  type LearnerAccess,
  type LearnerProgress,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query } from '@nestjs/common';
import { findAccount } from '../accounts/accounts.service';
import { managed } from '../accounts/user.view';
import { Course } from '../course/course.service';
import { UuidParam } from '../http/input';
import { standingsOf } from '../progress/progress.view';
import { FromKey, NeedsScope } from '../api-keys/api-keys.service';

/** @tag integrations */
@Controller('api/v1')
export class LearnersController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
    private readonly settings: Settings,
  ) {}

  /**
   * The learner with this address, or none.
   * @summary Find a learner by address
   */
  @Get('learners')
  @NeedsScope('learners:read')
  async find(@Query() query: EmailAddress, @FromKey() context: RequestContext): Promise<Learner[]> {
    const account = await this.services.call('accounts.find', context, query);
    return account ? [await this.viewOf(account, context)] : [];
  }

  /** @summary Read a learner */
  @Get('learners/:id')
  @NeedsScope('learners:read')
  async read(@UuidParam('id') id: string, @FromKey() context: RequestContext): Promise<Learner> {
    return this.viewOf(await findAccount(this.services, id, context), context);
  }

  /** @summary Read a learner's progress */
  @Get('learners/:id/progress')
  @NeedsScope('learners:read')
  async progress(
    @UuidParam('id') learnerId: string,
    @FromKey() context: RequestContext,
  ): Promise<LearnerProgress> {
    await findAccount(this.services, learnerId, context);
    const [work, level, issued, modules] = await Promise.all([
      this.services.call('progress.list-for', context, { learnerIds: [learnerId] }),
      this.services.call('progress.level-of', context, { learnerId }),
      this.services.call('progress.certificate-of', context, { learnerId }),
      this.course.modules(context),
    ]);

    const certificate = issued && {
      id: issued.certificateId,
      url: `${this.settings.address}/certificate/${issued.certificateId}`,
      ...{ issuedAt: issued.issuedAt, revoked: issued.revoked },
    };
    return { modules: standingsOf(work[learnerId] ?? [], modules), ...level, certificate };
  }

  /**
   * Gives an address the full course, making its account if need be. It is safe to repeat.
   * @summary Enrol someone
   */
  @Post('enrolments')
  @HttpCode(200)
  @NeedsScope('access:write')
  async enrol(@Body() body: Enrolment, @FromKey() context: RequestContext): Promise<LearnerAccess> {
    const account = await this.services.call('accounts.enrol', context, body);
    await this.services.call('payments.grant', context, { userId: account.id });
    return this.accessOf(account, context);
  }

  /**
   * Grants the full course. It is safe to repeat.
   * @summary Grant access
   */
  @Put('learners/:id/access')
  @NeedsScope('access:write')
  async grant(
    @UuidParam('id') userId: string,
    @FromKey() context: RequestContext,
  ): Promise<LearnerAccess> {
    const account = await findAccount(this.services, userId, context);
    await this.services.call('payments.grant', context, { userId });
    return this.accessOf(account, context);
  }

  /**
   * Ends a grant, and leaves a purchase or a seat alone. It is safe to repeat.
   * @summary Revoke granted access
   */
  @Delete('learners/:id/access')
  @NeedsScope('access:write')
  async revoke(
    @UuidParam('id') userId: string,
    @FromKey() context: RequestContext,
  ): Promise<LearnerAccess> {
    const account = await findAccount(this.services, userId, context);
    await this.services.call('payments.end-grant', context, { userId });
    return this.accessOf(account, context);
  }

  private async viewOf(account: Account, context: RequestContext): Promise<Learner> {
    const { email, emailVerified, firstName, lastName, timeZone, createdAt } = account;
    const access = await this.accessOf(account, context);
    return { ...access, email, emailVerified, firstName, lastName, timeZone, createdAt };
  }

  /** By the word of `payments`, as the copy in `accounts` lags behind a grant. */
  private async accessOf(account: Account, context: RequestContext): Promise<LearnerAccess> {
    const sources = await this.services.call('payments.access-of', context, { userId: account.id });
    const { id, hasAccess } = managed({ ...account, enrolled: sources.length > 0 }, this.settings);
    return { id, hasAccess };
  }
}
