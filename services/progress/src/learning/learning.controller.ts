import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { LearningService } from './learning.service';

@Controller()
export class LearningController {
  constructor(private readonly learning: LearningService) {}

  /** Mark Complete arrives here, from `POST /api/progress`. */
  @HandleCall('progress.record-work')
  recordWork(request: CallRequest<'progress.record-work'>) {
    return this.learning.report(request.input, request);
  }

  @HandleCall('progress.list')
  list({ actor }: CallRequest<'progress.list'>) {
    return this.learning.listByLearner(actor.id);
  }

  @HandleCall('progress.list-for')
  listForLearners({ input }: CallRequest<'progress.list-for'>) {
    return this.learning.listByLearners(input.learnerIds);
  }
}
