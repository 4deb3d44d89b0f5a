import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { QuizAttemptService } from './quiz-attempt.service';

@Controller()
export class QuizAttemptController {
  constructor(private readonly attempts: QuizAttemptService) {}

  @HandleCall('progress.start-attempt')
  async start(request: CallRequest<'progress.start-attempt'>) {
    return this.attempts.toView(await this.attempts.start(request.input, request));
  }

  @HandleCall('progress.latest-attempt')
  async findLatest(request: CallRequest<'progress.latest-attempt'>) {
    const attempt = await this.attempts.findLatest(request.input.moduleId, request);
    return attempt && this.attempts.toView(attempt);
  }

  @HandleCall('progress.read-attempt')
  async get(request: CallRequest<'progress.read-attempt'>) {
    return this.attempts.toView(await this.attempts.read(request.input.attemptId, request));
  }

  @HandleCall('progress.answer-question')
  async answer(request: CallRequest<'progress.answer-question'>) {
    return this.attempts.toView(await this.attempts.answer(request.input, request));
  }

  @HandleCall('progress.submit-attempt')
  async submit(request: CallRequest<'progress.submit-attempt'>) {
    return this.attempts.toView(await this.attempts.submit(request.input, request));
  }
}
