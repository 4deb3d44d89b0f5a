import { type DataSubject, MAIN_COURSE_ID } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { CertificateRepository } from './certificate.repository';

@Exporter()
export class CertificateExporter implements Exporter {
  constructor(private readonly repository: CertificateRepository) {}

  async export({ userId }: DataSubject) {
    const certificates = await this.repository.listByLearner(userId);
    const certificate = certificates.find(({ courseId }) => courseId === MAIN_COURSE_ID) ?? null;
    return { certificate, certificates };
  }
}
