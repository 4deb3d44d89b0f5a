import {
  accessRequired,
  notFound,
  type Asked,
  type Caller,
  type QuizAttempt,
} from '@academy/contracts';
import { Answers, Clock, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Outlines } from '../outlines/outlines';
import { viewOf } from './attempt-view';
import type { AttemptAction } from './quiz-attempt';
import { QuizAttempts } from './quiz-attempts';

@Controller()
export class QuizAttemptController {
  constructor(
    private readonly db: Database,
    private readonly attempts: QuizAttempts,
    private readonly outlines: Outlines,
    private readonly clock: Clock,
  ) {}

  @Answers('progress.start-attempt')
  async start(asked: Asked<'progress.start-attempt'>) {
    const module = await this.outlines.at(asked.input);
    return viewOf(await this.attempts.start(module, asked), this.clock.now());
  }

  @Answers('progress.latest-attempt')
  async latest(asked: Asked<'progress.latest-attempt'>) {
    const attempt = await this.attempts.latest(asked.input.moduleId, asked);
    return attempt && viewOf(attempt, this.clock.now());
  }

  @Answers('progress.read-attempt')
  read(asked: Asked<'progress.read-attempt'>) {
    return this.act(asked.input.attemptId, { type: 'grade-if-expired' }, asked);
  }

  @Answers('progress.answer-question')
  answer(asked: Asked<'progress.answer-question'>) {
    const { attemptId, questionId, option } = asked.input;
    return this.act(attemptId, { type: 'answer', questionId, option }, asked);
  }

  @Answers('progress.submit-attempt')
  submit(asked: Asked<'progress.submit-attempt'>) {
    return this.act(asked.input.attemptId, { type: 'submit' }, asked);
  }

  /** These calls name no module, so the gateway cannot check its lock. A refusal undoes the action. */
  private act(attemptId: string, action: AttemptAction, caller: Caller): Promise<QuizAttempt> {
    return this.db.transaction(async () => {
      const attempt = await this.attempts.act(attemptId, action, caller);
      const { withdrawn, preview } = await this.outlines.newest(attempt.moduleId);
      if (withdrawn) throw notFound('Module');
      if (!preview && !caller.actor.hasAccess) throw accessRequired();
      return viewOf(attempt, this.clock.now());
    });
  }
}
