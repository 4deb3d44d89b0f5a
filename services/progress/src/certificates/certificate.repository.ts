import type { StoredCertificate } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CertificateEntity } from './certificate.entity';

@Injectable()
export class CertificateRepository {
  constructor(private readonly db: Database) {}

  async findById(id: string): Promise<StoredCertificate | null> {
    const row = await this.db.repository(CertificateEntity).findOneBy({ id });
    return row?.certificate ?? null;
  }

  async find(learnerId: string, courseId: string): Promise<StoredCertificate | null> {
    const row = await this.db.repository(CertificateEntity).findOneBy({ learnerId, courseId });
    return row?.certificate ?? null;
  }

  /** Oldest first. */
  async listByLearner(learnerId: string): Promise<StoredCertificate[]> {
    const rows = await this.db.repository(CertificateEntity).findBy({ learnerId });
    return rows
      .map(({ certificate }) => certificate)
      .sort((a, b) => a.issuedAt.localeCompare(b.issuedAt));
  }

  async create(certificate: StoredCertificate): Promise<void> {
    const { certificateId: id, learnerId, courseId } = certificate;
    await this.db.repository(CertificateEntity).insert({ id, learnerId, courseId, certificate });
  }

  async setRevoked(id: string, revoked: boolean): Promise<void> {
    await this.db.query(
      'update progress.certificates set certificate = certificate || $2 where id = $1',
      [id, { revoked }],
    );
  }

  async delete(id: string): Promise<void> {
    await this.db.repository(CertificateEntity).delete({ id });
  }
}
