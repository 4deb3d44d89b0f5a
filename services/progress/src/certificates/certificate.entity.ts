import type { StoredCertificate } from '@academy/contracts';
import { Column, Entity, PrimaryColumn, Unique } from 'typeorm';

@Entity({ schema: 'progress', name: 'certificates' })
@Unique('certificates_learner_id_course_id_key', ['learnerId', 'courseId'])
export class CertificateEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'learner_id' }) learnerId!: string;
  @Column('text', { name: 'course_id' }) courseId!: string;
  @Column('jsonb') certificate!: StoredCertificate;
}
