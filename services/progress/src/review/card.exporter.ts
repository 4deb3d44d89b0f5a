import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { CardRepository } from './card.repository';

@Exporter()
export class CardExporter implements Exporter {
  constructor(private readonly repository: CardRepository) {}

  async export({ userId }: DataSubject) {
    return { reviewCards: await this.repository.listByLearner(userId) };
  }
}
