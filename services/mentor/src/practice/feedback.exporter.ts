import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { FeedbackRepository } from './feedback.repository';

@Exporter()
export class FeedbackExporter implements Exporter {
  constructor(private readonly repository: FeedbackRepository) {}

  async export({ userId }: DataSubject) {
    return { exerciseFeedback: await this.repository.listByLearner(userId) };
  }
}
