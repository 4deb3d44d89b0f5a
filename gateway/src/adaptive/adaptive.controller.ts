import {
  type Actor,
  AssessmentAnswers,
  type OwnershipProofs,
  type RequestContext,
  ReviewAnswer,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import { CourseService } from '../course/course.service';
import { RateLimitService } from '../http/rate-limit.service';
import { findOnboardingAnswers, toPathInput } from '../progress/path-input';
import { Authorize, Context, CurrentProofs } from '../routing';

/**
 * The skill assessment, the personal path and the daily review.
 * @tag Progress
 */
@Controller('api')
export class AdaptiveController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
    private readonly access: AccessService,
    private readonly limits: RateLimitService,
  ) {}

  /** @operationId adaptiveAssessment */
  @Get('skill-assessment')
  @Authorize('signed-in')
  getAssessment(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.assessment', context, null);
  }

  /** @summary Take the skill assessment */
  @Post('skill-assessment')
  @Authorize('signed-in')
  @HttpCode(200)
  async assess(@Body() body: AssessmentAnswers, @Context() context: RequestContext<Actor>) {
    await this.limits.consume('assessmentsByUser', context.actor.id);
    return this.services.call('progress.assess', context, body);
  }

  /** @operationId adaptivePath */
  @Get('learning-path')
  @Authorize('signed-in')
  async getPath(
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const [modules, answers, confirmed] = await Promise.all([
      this.course.getPendingOutlines(context),
      findOnboardingAnswers(this.services, context),
      this.access.recheckEnrolment(context, proofs),
    ]);
    return this.services.call('progress.path', confirmed, toPathInput(modules.values(), answers));
  }

  /** @operationId adaptiveReview */
  @Get('review')
  @Authorize('signed-in')
  async getReview(
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return this.services.call(
      'progress.review',
      await this.access.recheckEnrolment(context, proofs),
      null,
    );
  }

  @Post('review/answers')
  @Authorize('signed-in')
  @HttpCode(200)
  async answer(
    @Body() body: ReviewAnswer,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return this.services.call(
      'progress.answer-review',
      await this.access.recheckEnrolment(context, proofs),
      body,
    );
  }
}
