import { normalizeEmail, type DataSubject, type Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { LearnerImportRepository } from './learner-import.repository';

@Exporter()
export class LearnerImportExporter implements Exporter {
  constructor(private readonly imports: LearnerImportRepository) {}

  async export({ verifiedEmail }: DataSubject): Promise<Records> {
    if (!verifiedEmail) return { waitingImports: [] };
    return { waitingImports: await this.imports.listWaitingByEmail(normalizeEmail(verifiedEmail)) };
  }
}
