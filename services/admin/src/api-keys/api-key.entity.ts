import type { ApiKey } from '@academy/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A revoked key stays, so that the audit trail can name it. */
@Entity({ schema: 'admin', name: 'api_keys' })
export class ApiKeyEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('text', { unique: true }) hash!: string;
  /** The key's last characters. */
  @Column('text') hint!: string;
  @Column('text', { array: true }) scopes!: ApiKey['scopes'];
  @Column('text', { name: 'course_ids', array: true, nullable: true }) courseIds!: string[] | null;
  @Column('boolean', { name: 'gives_main_course_only', default: true })
  givesMainCourseOnly!: boolean;
  @Column('uuid', { name: 'grantor_id', nullable: true }) grantorId!: string | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('timestamptz', { name: 'last_used_at', nullable: true }) lastUsedAt!: Date | null;
  @Column('timestamptz', { name: 'revoked_at', nullable: true }) revokedAt!: Date | null;
  /** Set by a restore that could not tell whether the key had been revoked. */
  @Column('timestamptz', { name: 'suspended_at', nullable: true }) suspendedAt!: Date | null;
}
