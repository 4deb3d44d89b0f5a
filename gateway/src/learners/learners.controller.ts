import {
  CourseFilter,
  Enrolment,
  InCourse,
  type KeyRights,
  type Learner,
  type LearnerAccess,
  LearnerGrant,
  type LearnerProgress,
  LearnerSearch,
  MAIN_COURSE_ID,
  type RequestContext,
} from '@academy/contracts';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, CurrentKey } from '../routing';
import { GrantsService } from './grants.service';
import { LearnersService } from './learners.service';

/** @tag Integrations */
@Controller('api/v1')
export class LearnersController {
  constructor(
    private readonly learners: LearnersService,
    private readonly grants: GrantsService,
  ) {}

  /**
   * The learner with this address, or none.
   * @summary Find a learner by address
   */
  @Get('learners')
  @Authorize('learners:read')
  find(
    @Query() { email, courseId }: LearnerSearch,
    @CurrentKey() key: KeyRights,
    @Context() context: RequestContext,
  ): Promise<Learner[]> {
    return this.learners.findByEmail(email, courseId, { key, context });
  }

  /** @summary Read a learner */
  @Get('learners/:id')
  @Authorize('learners:read')
  read(
    @Param('id', ParseUuidPipe) id: string,
    @Query() { courseId }: CourseFilter,
    @CurrentKey() key: KeyRights,
    @Context() context: RequestContext,
  ): Promise<Learner> {
    return this.learners.getById(id, courseId, { key, context });
  }

  /**
   * @summary Read a learner's progress
   * @operationId learnersProgress
   */
  @Get('learners/:id/progress')
  @Authorize('learners:read')
  getProgress(
    @Param('id', ParseUuidPipe) learnerId: string,
    @Query() { courseId }: InCourse,
    @CurrentKey() key: KeyRights,
    @Context() context: RequestContext,
  ): Promise<LearnerProgress> {
    return this.learners.getProgress(learnerId, courseId, { key, context });
  }

  /**
   * Gives an address a course, making its account if need be. It is safe to repeat.
   * @summary Enrol someone
   */
  @Post('enrolments')
  @Authorize('access:write')
  @Audited()
  @HttpCode(200)
  enrol(
    @Body() { courseId = MAIN_COURSE_ID, ...enrolment }: Enrolment,
    @CurrentKey() key: KeyRights,
    @Context() context: RequestContext,
  ): Promise<LearnerAccess> {
    return this.grants.enrol({ ...enrolment, courseId }, { key, context });
  }

  /**
   * Grants a course. It is safe to repeat, and granting again replaces the end date.
   * @summary Grant access
   */
  @Put('learners/:id/access')
  @Authorize('access:write')
  @Audited()
  grant(
    @Param('id', ParseUuidPipe) userId: string,
    @Body() { courseId = MAIN_COURSE_ID, endsAt }: LearnerGrant,
    @CurrentKey() key: KeyRights,
    @Context() context: RequestContext,
  ): Promise<LearnerAccess> {
    return this.grants.grant(userId, { courseId, endsAt }, { key, context });
  }

  /**
   * Ends the grant of one course, and leaves a purchase or a seat alone. A key that is limited to
   * courses ends only its own grant. It is safe to repeat.
   * @summary Revoke granted access
   */
  @Delete('learners/:id/access')
  @Authorize('access:write')
  @Audited()
  revoke(
    @Param('id', ParseUuidPipe) userId: string,
    @Query() { courseId }: InCourse,
    @CurrentKey() key: KeyRights,
    @Context() context: RequestContext,
  ): Promise<LearnerAccess> {
    return this.grants.end(userId, courseId, { key, context });
  }
}
