import {
  type Actor,
  conflict,
  type OwnershipProofs,
  QuickAnswer,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, HttpCode, Param, Post } from '@nestjs/common';
import { CourseService } from '../course/course.service';
import { ParseSlugPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs } from '../routing';

/** @tag Progress */
@Controller('api/modules/:id/quick-questions')
export class QuickQuestionsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
  ) {}

  /**
   * It changes no progress, and can be repeated. A miss puts the question into the daily review.
   * @summary Check an answer to a quick question
   */
  @Post(':questionId/answers')
  @Authorize('signed-in')
  @HttpCode(200)
  async answer(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Param('questionId', ParseSlugPipe) questionId: string,
    @Body() { version: shownVersion, ...answer }: QuickAnswer,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { version } = await this.course.getAccessibleOutline(moduleId, context, proofs);
    // Its indexes may now stand for other options.
    if (shownVersion !== undefined && shownVersion !== version) {
      throw conflict('stale_version', 'This lesson has just been edited. Check your answer again.');
    }
    return this.services.call('progress.answer-quick-question', context, {
      moduleId,
      version,
      questionId,
      answer,
    });
  }
}
