import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { OutcomeService } from './outcome.service';

@Controller()
export class OutcomeController {
  constructor(private readonly outcomes: OutcomeService) {}

  @HandleCall('progress.metrics-of')
  listMetrics({ input }: CallRequest<'progress.metrics-of'>) {
    return this.outcomes.listMetrics(input.learnerId);
  }

  @HandleCall('progress.add-metric')
  createMetric({ actor, input }: CallRequest<'progress.add-metric'>) {
    return this.outcomes.createMetric(input, actor);
  }

  @HandleCall('progress.change-metric')
  updateMetric({ actor, input }: CallRequest<'progress.change-metric'>) {
    return this.outcomes.updateMetric(input, actor);
  }

  @HandleCall('progress.delete-metric')
  deleteMetric({ actor, input }: CallRequest<'progress.delete-metric'>) {
    return this.outcomes.delete('metric', input.id, actor);
  }

  @HandleCall('progress.verify-metric')
  verifyMetric(request: CallRequest<'progress.verify-metric'>) {
    return this.outcomes.verifyMetric(request.input, request);
  }

  @HandleCall('progress.add-roi')
  createRoiRecord({ actor, input }: CallRequest<'progress.add-roi'>) {
    return this.outcomes.createRoiRecord(input, actor);
  }

  @HandleCall('progress.change-roi')
  updateRoiRecord({ actor, input: { id, ...changes } }: CallRequest<'progress.change-roi'>) {
    return this.outcomes.updateRoiRecord(id, changes, actor);
  }

  @HandleCall('progress.delete-roi')
  deleteRoiRecord({ actor, input }: CallRequest<'progress.delete-roi'>) {
    return this.outcomes.delete('roi', input.id, actor);
  }
}
