import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { LearningRepository } from './learning.repository';

@Exporter()
export class LearningExporter implements Exporter {
  constructor(private readonly repository: LearningRepository) {}

  async export({ userId }: DataSubject) {
    const modules = await this.repository.listByLearner(userId);
    return { modules: modules.toSorted((a, b) => a.updatedAt.localeCompare(b.updatedAt)) };
  }
}
