import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { XpRepository } from './xp.repository';

@Exporter()
export class XpExporter implements Exporter {
  constructor(private readonly repository: XpRepository) {}

  async export({ userId }: DataSubject) {
    return { rewards: await this.repository.listByLearner(userId) };
  }
}
