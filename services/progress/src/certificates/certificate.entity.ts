import type { StoredCertificate } from '@academy/contracts';
import { Column, Entity, PrimaryColumn, Unique } from 'typeorm';

@Entity({ schema: 'progress', name: 'certificates' })
@Unique('certificates_learner_id_key', ['learnerId'])
export class CertificateEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'learner_id' }) learnerId!: string;
  @Column('jsonb') certificate!: StoredCertificate;
}
