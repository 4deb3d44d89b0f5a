import {
  type Actor,
  InCourse,
  MAIN_COURSE_ID,
  OnboardingAnswers,
  type OwnershipProofs,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import { CourseService } from '../course/course.service';
import { Authorize, Context, CurrentProofs } from '../routing';

/** @tag Auth */
@Controller('api/onboarding')
export class OnboardingController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
  ) {}

  @Get()
  @Authorize('signed-in')
  read(@Query() { courseId }: InCourse, @Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.onboarding', context, { courseId });
  }

  @Post()
  @Authorize('signed-in')
  @HttpCode(200)
  async save(
    @Body() body: OnboardingAnswers,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    await this.requireCourse(body.courseId, context, proofs);
    return this.services.call('accounts.save-onboarding', context, body);
  }

  @Post('skip')
  @Authorize('signed-in')
  @HttpCode(200)
  async skip(
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    await this.requireCourse(courseId, context, proofs);
    return this.services.call('accounts.skip-onboarding', context, { courseId });
  }

  /** Every academy has the main course, so taking answers for it gives nothing away. */
  private async requireCourse(
    courseId: string,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<void> {
    if (courseId !== MAIN_COURSE_ID) await this.course.requireVisible(courseId, context, proofs);
  }
}
