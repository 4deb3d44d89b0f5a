import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { OutcomeRepository } from './outcome.repository';

@Exporter()
export class OutcomeExporter implements Exporter {
  constructor(private readonly repository: OutcomeRepository) {}

  async export({ userId }: DataSubject) {
    return {
      businessMetrics: await this.repository.listByLearner(userId, 'metric'),
      roiRecords: await this.repository.listByLearner(userId, 'roi'),
    };
  }
}
