import type { Actor, CallRequest, QuizAttempt, RequestContext } from '@academy/contracts';
import { Clock, HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import type { AttemptAction } from './quiz-attempt.decider';
import { QuizAttemptService } from './quiz-attempt.service';
import { toAttemptView } from './quiz-attempt.view';

@Controller()
export class QuizAttemptController {
  constructor(
    private readonly attempts: QuizAttemptService,
    private readonly clock: Clock,
  ) {}

  @HandleCall('progress.start-attempt')
  async start(request: CallRequest<'progress.start-attempt'>) {
    return toAttemptView(await this.attempts.start(request.input, request), this.clock.now());
  }

  @HandleCall('progress.latest-attempt')
  async findLatest(request: CallRequest<'progress.latest-attempt'>) {
    const attempt = await this.attempts.findLatest(request.input.moduleId, request);
    return attempt && toAttemptView(attempt, this.clock.now());
  }

  @HandleCall('progress.read-attempt')
  get(request: CallRequest<'progress.read-attempt'>) {
    return this.execute(request.input.attemptId, { type: 'grade-if-expired' }, request);
  }

  @HandleCall('progress.answer-question')
  answer(request: CallRequest<'progress.answer-question'>) {
    const { attemptId, questionId, option } = request.input;
    return this.execute(attemptId, { type: 'answer', questionId, option }, request);
  }

  @HandleCall('progress.submit-attempt')
  async submit(request: CallRequest<'progress.submit-attempt'>) {
    return toAttemptView(await this.attempts.submit(request.input, request), this.clock.now());
  }

  private async execute(
    attemptId: string,
    action: AttemptAction,
    context: RequestContext<Actor>,
  ): Promise<QuizAttempt> {
    const attempt = await this.attempts.executeIfAllowed(attemptId, action, context);
    return toAttemptView(attempt, this.clock.now());
  }
}
