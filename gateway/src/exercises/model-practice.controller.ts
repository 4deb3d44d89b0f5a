import {
  type Account,
  type Actor,
  conflict,
  type OwnershipProofs,
  PromptInput,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CourseService } from '../course/course.service';
import { ParseSlugPipe } from '../http/param.pipe';
import { RateLimitService } from '../http/rate-limit.service';
import { streamAnswer } from '../mentor/stream-answer';
import { Authorize, Context, CurrentProofs, CurrentUser } from '../routing';

/** @tag Exercises */
@Controller('api')
export class ModelPracticeController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
    private readonly limits: RateLimitService,
  ) {}

  /** @summary Say whether the academy has a model */
  @Get('ai-mentor/model')
  @Authorize('signed-in')
  hasModel(@Context() context: RequestContext<Actor>) {
    return this.services.call('mentor.has-model', context, null);
  }

  /** @summary Get the model's latest feedback on the learner's work */
  @Get('modules/:id/sections/:sectionId/work/model-feedback')
  @Authorize('signed-in')
  async readFeedback(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Param('sectionId', ParseSlugPipe) sectionId: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    await this.course.getAccessibleOutline(moduleId, context, proofs);
    return {
      feedback: await this.services.call('mentor.read-feedback', context, { moduleId, sectionId }),
    };
  }

  /**
   * @answers ModelFeedback
   * @streams ModelFeedbackPart
   * @summary Ask the model to comment on the saved work
   */
  @Post('modules/:id/sections/:sectionId/work/model-feedback')
  @Authorize('signed-in')
  @HttpCode(200)
  async askForFeedback(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Param('sectionId', ParseSlugPipe) sectionId: string,
    @CurrentUser() user: Account,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
    @Res() reply: FastifyReply,
  ) {
    const { version, courseId } = await this.course.getAccessibleOutline(moduleId, context, proofs);
    await this.limits.consume('questionsByUser', user.id);
    const ref = { moduleId, version, sectionId };
    const [exercise, work, business] = await Promise.all([
      this.services.call('progress.read-exercise', context, ref),
      this.services.call('progress.read-work', context, ref),
      this.services.call('accounts.business-profile', context, null),
    ]);
    if (exercise.rubric.length === 0 || Object.keys(work.answers).length === 0) {
      throw conflict(
        'nothing_to_comment_on',
        'Feedback needs an answer, and an exercise with criteria.',
      );
    }

    const names = [user.firstName, user.lastName].filter((name) => typeof name === 'string');
    const request = {
      courseId,
      moduleId,
      sectionId,
      exercise,
      answers: work.answers,
      workVersion: work.version,
      learner: { names, firm: business.name || null },
    };
    await streamAnswer(reply, (streaming) =>
      this.services.stream('mentor.give-feedback', context, request, streaming),
    );
  }

  /**
   * @answers PromptReply
   * @streams PromptPart
   * @summary Run a lesson's prompt with the model
   */
  @Post('modules/:id/prompt-runs')
  @Authorize('signed-in')
  @HttpCode(200)
  async runPrompt(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Body() body: PromptInput,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
    @Res() reply: FastifyReply,
  ) {
    const { courseId } = await this.course.getAccessibleOutline(moduleId, context, proofs);
    await this.limits.consume('questionsByUser', context.actor.id);
    await streamAnswer(reply, (streaming) =>
      this.services.stream('mentor.run-prompt', context, { ...body, courseId }, streaming),
    );
  }
}
