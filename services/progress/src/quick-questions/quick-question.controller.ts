import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { QuickQuestionService } from './quick-question.service';

@Controller()
export class QuickQuestionController {
  constructor(private readonly questions: QuickQuestionService) {}

  @HandleCall('progress.answer-quick-question')
  answer(request: CallRequest<'progress.answer-quick-question'>) {
    return this.questions.answer(request.input, request);
  }
}
