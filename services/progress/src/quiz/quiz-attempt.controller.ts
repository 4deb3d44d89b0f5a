import {
  requireAccess,
  type Actor,
  type CallRequest,
  type QuizAttempt,
  type RequestContext,
} from '@academy/contracts';
import { HandleCall, Clock, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Outlines } from '../outlines/outline.service';
import { viewOf } from './quiz-attempt.view';
import type { AttemptAction } from './quiz-attempt.decider';
import { QuizAttempts } from './quiz-attempt.service';

@Controller()
export class QuizAttemptController {
  constructor(
    private readonly db: Database,
    private readonly attempts: QuizAttempts,
    private readonly outlines: Outlines,
    private readonly clock: Clock,
  ) {}

  @HandleCall('progress.start-attempt')
  async start(request: CallRequest<'progress.start-attempt'>) {
    const module = await this.outlines.at(request.input);
    return viewOf(await this.attempts.start(module, request), this.clock.now());
  }

  @HandleCall('progress.latest-attempt')
  async latest(request: CallRequest<'progress.latest-attempt'>) {
    const attempt = await this.attempts.latest(request.input.moduleId, request);
    return attempt && viewOf(attempt, this.clock.now());
  }

  @HandleCall('progress.read-attempt')
  read(request: CallRequest<'progress.read-attempt'>) {
    return this.act(request.input.attemptId, { type: 'grade-if-expired' }, request);
  }

  @HandleCall('progress.answer-question')
  answer(request: CallRequest<'progress.answer-question'>) {
    const { attemptId, questionId, option } = request.input;
    return this.act(attemptId, { type: 'answer', questionId, option }, request);
  }

  @HandleCall('progress.submit-attempt')
  submit(request: CallRequest<'progress.submit-attempt'>) {
    return this.act(request.input.attemptId, { type: 'submit' }, request);
  }

  /** These calls name no module, so the gateway cannot check its lock. A refusal undoes the action. */
  private act(
    attemptId: string,
    action: AttemptAction,
    context: RequestContext<Actor>,
  ): Promise<QuizAttempt> {
    return this.db.transaction(async () => {
      const attempt = await this.attempts.act(attemptId, action, context);
      requireAccess(context.actor, await this.outlines.newest(attempt.moduleId));
      return viewOf(attempt, this.clock.now());
    });
  }
}
