import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { SavedAnswerRepository } from './saved-answer.repository';
import { SavedAnswerService } from './saved-answer.service';

@Controller()
export class SavedAnswerController {
  constructor(
    private readonly repository: SavedAnswerRepository,
    private readonly answers: SavedAnswerService,
  ) {}

  @HandleCall('mentor.list-saved-answers')
  list({ input }: CallRequest<'mentor.list-saved-answers'>) {
    return this.repository.listByCourse(input.courseId);
  }

  @HandleCall('mentor.create-saved-answer')
  create(request: CallRequest<'mentor.create-saved-answer'>) {
    return this.answers.create(request.input, request);
  }

  @HandleCall('mentor.edit-saved-answer')
  edit(request: CallRequest<'mentor.edit-saved-answer'>) {
    return this.answers.edit(request.input, request);
  }

  @HandleCall('mentor.delete-saved-answer')
  delete(request: CallRequest<'mentor.delete-saved-answer'>) {
    return this.answers.delete(request.input, request);
  }
}
