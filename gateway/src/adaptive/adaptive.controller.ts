import {
  type Actor,
  AssessmentAnswers,
  type RequestContext,
  ReviewAnswer,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { Course } from '../course/course.service';
import { RateLimits } from '../http/rate-limit.service';
import { Access } from '../access/access.service';
import { Context, type Asker } from '../routing/context.decorator';
import { pathOf } from '../progress/learning-path';
import { onboardingAnswers } from '../progress/onboarding-answers';

/**
 * The skill assessment, the personal path and the daily review.
 * @tag progress
 */
@Controller('api')
export class AdaptiveController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
    private readonly access: Access,
    private readonly limits: RateLimits,
  ) {}

  @Get('skill-assessment')
  assessment(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.assessment', context, null);
  }

  /** @summary Take the skill assessment */
  @Post('skill-assessment')
  @HttpCode(200)
  async assess(@Body() body: AssessmentAnswers, @Context() context: RequestContext<Actor>) {
    await this.limits.spend('assessmentsByUser', context.actor.id);
    return this.services.call('progress.assess', context, body);
  }

  @Get('learning-path')
  async path(@Context() context: Asker) {
    const [modules, signals, answers, { actor }] = await Promise.all([
      this.course.modules(context),
      this.services.call('progress.path-signals', context, null),
      onboardingAnswers(this.services, context),
      this.access.confirm(context),
    ]);
    return pathOf([...modules.values()], { ...signals, answers, access: actor });
  }

  @Get('review')
  async review(@Context() context: Asker) {
    return this.services.call('progress.review', await this.access.confirm(context), null);
  }

  @Post('review/answers')
  @HttpCode(200)
  async answer(@Body() body: ReviewAnswer, @Context() context: Asker) {
    return this.services.call('progress.answer-review', await this.access.confirm(context), body);
  }
}
