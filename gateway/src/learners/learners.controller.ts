import {
  EmailAddress,
  Enrolment,
  type Learner,
  type LearnerAccess,
  type LearnerProgress,
  MAIN_COURSE_ID,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';
import { LearnersService } from './learners.service';

/** @tag Integrations */
@Controller('api/v1')
export class LearnersController {
  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
    private readonly learners: LearnersService,
  ) {}

  /**
   * The learner with this address, or none.
   * @summary Find a learner by address
   */
  @Get('learners')
  @Authorize('learners:read')
  async find(@Query() query: EmailAddress, @Context() context: RequestContext): Promise<Learner[]> {
    const account = await this.services.call('accounts.find', context, query);
    return account ? [await this.learners.toView(account, context)] : [];
  }

  /** @summary Read a learner */
  @Get('learners/:id')
  @Authorize('learners:read')
  async read(
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext,
  ): Promise<Learner> {
    return this.learners.toView(await this.accounts.findById(id, context), context);
  }

  /**
   * @summary Read a learner's progress
   * @operationId learnersProgress
   */
  @Get('learners/:id/progress')
  @Authorize('learners:read')
  getProgress(
    @Param('id', ParseUuidPipe) learnerId: string,
    @Context() context: RequestContext,
  ): Promise<LearnerProgress> {
    return this.learners.getProgress(learnerId, context);
  }

  /**
   * Gives an address the full course, making its account if need be. It is safe to repeat.
   * @summary Enrol someone
   */
  @Post('enrolments')
  @Authorize('access:write')
  @Audited()
  @HttpCode(200)
  async enrol(@Body() body: Enrolment, @Context() context: RequestContext): Promise<LearnerAccess> {
    const course = await this.accounts.getGivenCourse(MAIN_COURSE_ID, context);
    const account = await this.services.call('accounts.enrol', context, { ...body, ...course });
    await this.services.call('payments.grant', context, {
      userId: account.id,
      courseId: course.courseId,
    });
    return this.learners.getAccess(account, context);
  }

  /**
   * Grants the full course. It is safe to repeat.
   * @summary Grant access
   */
  @Put('learners/:id/access')
  @Authorize('access:write')
  @Audited()
  async grant(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext,
  ): Promise<LearnerAccess> {
    const account = await this.accounts.findById(userId, context);
    await this.services.call('payments.grant', context, { userId, courseId: MAIN_COURSE_ID });
    return this.learners.getAccess(account, context);
  }

  /**
   * Ends a grant, and leaves a purchase or a seat alone. It is safe to repeat.
   * @summary Revoke granted access
   */
  @Delete('learners/:id/access')
  @Authorize('access:write')
  @Audited()
  async revoke(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext,
  ): Promise<LearnerAccess> {
    const account = await this.accounts.findById(userId, context);
    await this.services.call('payments.end-grant', context, { userId, courseId: MAIN_COURSE_ID });
    return this.learners.getAccess(account, context);
  }
}
