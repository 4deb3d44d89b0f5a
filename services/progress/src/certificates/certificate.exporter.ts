import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { CertificateRepository } from './certificate.repository';

@Exporter()
export class CertificateExporter implements Exporter {
  constructor(private readonly repository: CertificateRepository) {}

  async export({ userId }: DataSubject) {
    return { certificate: await this.repository.findByLearner(userId) };
  }
}
