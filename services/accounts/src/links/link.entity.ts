import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ProfileEntity } from '../account/profile.entity';

export type LinkPurpose = 'reset-password' | 'verify-email' | 'setup';

@Entity({ schema: 'accounts', name: 'links' })
export class LinkEntity {
  @PrimaryColumn('text', { name: 'token_hash' }) tokenHash!: string;
  @Column('text') purpose!: LinkPurpose;

  @Column('uuid', { name: 'user_id', nullable: true })
  @ForeignKey(() => ProfileEntity, { name: 'links_profile', onDelete: 'CASCADE' })
  @Index('links_user')
  userId!: string | null;

  /** The address that it was sent to. */
  @Column('text', { nullable: true }) email!: string | null;
  /** It chooses a first password, and lasts longer than a reset. */
  @Column('boolean', { name: 'is_invitation', default: false }) isInvitation!: boolean;
  @Column('timestamptz', { name: 'expires_at' }) @Index('links_expiry') expiresAt!: Date;
}
