import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { CertificateRepository } from './certificate.repository';

@Projection()
export class CertificateProjection implements Projection {
  readonly name = 'certificates';
  readonly version = 2;
  readonly tables = ['progress.certificates'];

  constructor(private readonly repository: CertificateRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.course-completed.v1': ({ data, time }) =>
      this.repository.create({ ...data, issuedAt: time, revoked: false }),
    'academy.progress.certificate-revoked.v1': ({ data }) =>
      this.repository.setRevoked(data.certificateId, true),
    'academy.progress.certificate-reinstated.v1': ({ data }) =>
      this.repository.setRevoked(data.certificateId, false),
    'academy.progress.certificate-erased.v1': ({ data }) =>
      this.repository.delete(data.certificateId),
  };
}
