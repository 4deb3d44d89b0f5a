import {
  type Actor,
  AssessmentAnswers,
  type CourseVersionRef,
  InCourse,
  type OwnershipProofs,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import { CourseService } from '../course/course.service';
import { RateLimitService } from '../http/rate-limit.service';
import { findOnboardingAnswers, toPathInput } from '../progress/path-input';
import { Authorize, Context, CurrentProofs } from '../routing';

/**
 * A course's skill assessment, and the personal path through it.
 * @tag Progress
 * @operationPrefix adaptive
 */
@Controller('api')
export class AssessmentController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
    private readonly limits: RateLimitService,
  ) {}

  /** @operationId adaptiveAssessment */
  @Get('skill-assessment')
  @Authorize('signed-in')
  async getAssessment(
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const course = await this.getCourseRef(courseId, context, proofs);
    return this.services.call('progress.assessment', context, course);
  }

  /** @summary Take the skill assessment */
  @Post('skill-assessment')
  @Authorize('signed-in')
  @HttpCode(200)
  async assess(
    @Body() { courseId, answers }: AssessmentAnswers,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const course = await this.getCourseRef(courseId, context, proofs);
    await this.limits.consume('assessmentsByUser', context.actor.id);
    return this.services.call('progress.assess', context, { ...course, answers });
  }

  /** @operationId adaptivePath */
  @Get('learning-path')
  @Authorize('signed-in')
  async getPath(
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { course, confirmed } = await this.course.getVisibleCourse(courseId, context, proofs);
    const answers = await findOnboardingAnswers(this.services, course, context);
    return this.services.call('progress.path', confirmed, toPathInput(course, answers));
  }

  private async getCourseRef(
    courseId: string,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<CourseVersionRef> {
    const course = await this.course.requireVisible(courseId, context, proofs);
    return { courseId, courseVersion: course.version };
  }
}
