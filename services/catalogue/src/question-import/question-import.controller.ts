import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { QuestionImportService } from './question-import.service';

@Controller()
export class QuestionImportController {
  constructor(private readonly questions: QuestionImportService) {}

  @HandleCall('catalogue.import-questions')
  import(request: CallRequest<'catalogue.import-questions'>) {
    return this.questions.import(request.input, request);
  }
}
