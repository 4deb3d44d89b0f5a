import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { CertificateNameRepository } from './certificate-name.repository';

@Exporter()
export class CertificateNameExporter implements Exporter {
  constructor(private readonly names: CertificateNameRepository) {}

  async export({ userId }: DataSubject): Promise<Records> {
    return { certificateNames: await this.names.listByUser(userId) };
  }
}
