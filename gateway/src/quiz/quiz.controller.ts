import {
  type Actor,
  type InputOf,
  type OwnershipProofs,
  QuizAnswer,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import { CourseService } from '../course/course.service';
import { ParseSlugPipe, ParseUuidPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs } from '../routing';

type AttemptCall = `progress.${'read-attempt' | 'answer-question' | 'submit-attempt'}`;

/** @tag Progress */
@Controller('api')
export class QuizController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
    private readonly access: AccessService,
  ) {}

  /** @summary Start a quiz attempt, or get the open one */
  @Post('modules/:id/quiz-attempts')
  @Authorize('signed-in')
  @HttpCode(200)
  async start(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const module = await this.course.getAccessibleOutline(moduleId, context, proofs);
    const ref = await this.course.toStudyRef(module, context);
    return this.services.call('progress.start-attempt', context, ref);
  }

  /**
   * @summary Get the open attempt, else the last pass or failure
   * @operationId quizLatest
   */
  @Get('modules/:id/quiz-attempts/latest')
  @Authorize('signed-in')
  async getLatest(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    await this.course.getAccessibleOutline(moduleId, context, proofs);
    return this.services.call('progress.latest-attempt', context, { moduleId });
  }

  @Get('quiz-attempts/:id')
  @Authorize('signed-in')
  read(
    @Param('id', ParseUuidPipe) attemptId: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return this.callWithAccess('progress.read-attempt', context, proofs, { attemptId });
  }

  /** @summary Answer a question */
  @Put('quiz-attempts/:id/answers/:questionId')
  @Authorize('signed-in')
  answer(
    @Param('id', ParseUuidPipe) attemptId: string,
    @Param('questionId', ParseSlugPipe) questionId: string,
    @Body() answer: QuizAnswer,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return this.callWithAccess('progress.answer-question', context, proofs, {
      attemptId,
      questionId,
      answer,
    });
  }

  @Post('quiz-attempts/:id/submit')
  @Authorize('signed-in')
  @HttpCode(200)
  async submit(
    @Param('id', ParseUuidPipe) attemptId: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    // With no idempotency key, which is for the submission.
    const reading = { actor: context.actor, requestId: context.requestId };
    const { moduleId } = await this.read(attemptId, reading, proofs);
    const module = await this.course.getAccessibleOutline(moduleId, context, proofs);
    const ref = await this.course.toStudyRef(module, context);
    return this.callWithAccess('progress.submit-attempt', context, proofs, { attemptId, ...ref });
  }

  /** These name no module, so it is `progress` that finds the lock. */
  private callWithAccess<Name extends AttemptCall>(
    name: Name,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
    input: InputOf<Name>,
  ) {
    return this.access.retryIfConfirmed(context, proofs, (confirmed) =>
      this.services.call(name, confirmed, input),
    );
  }
}
