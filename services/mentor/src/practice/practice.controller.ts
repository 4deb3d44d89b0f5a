import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ModelClient } from '../model/model.client';
import { FeedbackRepository } from './feedback.repository';
import { FeedbackService } from './feedback.service';
import { PromptRunService } from './prompt-run.service';

@Controller()
export class PracticeController {
  constructor(
    private readonly model: ModelClient,
    private readonly feedback: FeedbackService,
    private readonly repository: FeedbackRepository,
    private readonly prompts: PromptRunService,
  ) {}

  @HandleCall('mentor.has-model')
  hasModel() {
    return Promise.resolve({ available: this.model.isConfigured });
  }

  @HandleCall('mentor.read-feedback')
  readFeedback({ actor, input }: CallRequest<'mentor.read-feedback'>) {
    return this.repository.find({ learnerId: actor.id, ...input });
  }

  @HandleCall('mentor.give-feedback')
  giveFeedback(request: CallRequest<'mentor.give-feedback'>) {
    return this.feedback.give(request);
  }

  @HandleCall('mentor.run-prompt')
  runPrompt(request: CallRequest<'mentor.run-prompt'>) {
    return this.prompts.run(request);
  }
}
