import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { GapRepository } from './gap.repository';

@Exporter()
export class GapExporter implements Exporter {
  constructor(private readonly gaps: GapRepository) {}

  async export({ userId }: DataSubject): Promise<Records> {
    return { questionsShownToAdmins: await this.gaps.listByLearner(userId) };
  }
}
