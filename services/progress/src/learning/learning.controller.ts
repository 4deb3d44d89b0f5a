import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { LearningService } from './learning.service';

@Controller()
export class LearningController {
  constructor(private readonly learning: LearningService) {}

  /** Mark Complete arrives here, from `POST /api/progress`. */
  @HandleCall('progress.save-progress')
  saveProgress(request: CallRequest<'progress.save-progress'>) {
    return this.learning.saveProgress(request.input, request);
  }

  @HandleCall('progress.list')
  list({ actor }: CallRequest<'progress.list'>) {
    return this.learning.listByLearner(actor.id);
  }

  @HandleCall('progress.list-in-modules')
  listInModules({ actor, input }: CallRequest<'progress.list-in-modules'>) {
    return this.learning.listInModules(actor.id, input.moduleIds);
  }

  @HandleCall('progress.list-for')
  listForLearners({ input }: CallRequest<'progress.list-for'>) {
    return this.learning.listByLearners(input.learnerIds);
  }
}
