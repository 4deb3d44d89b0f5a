import type { HeldDay } from '@academy/contracts';
import { Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';

/** The personal part of an account. It is in no event, so deleting the row erases it. */
@Entity({ schema: 'accounts', name: 'profiles' })
@Unique('profiles_email', ['email'])
export class ProfileEntity {
  @PrimaryColumn('uuid') id!: string;
  /** As `normalizeEmail` spells it, unless `mailbox` is set. */
  @Column('text') email!: string;
  /**
   * The normal form of an `email` that has another spelling. Only an upgrade sets it, where it finds
   * several accounts for one mailbox.
   */
  @Column('text', { nullable: true })
  @Index('profiles_mailbox', { where: 'mailbox is not null' })
  mailbox!: string | null;
  @Column('text', { name: 'pending_email', nullable: true }) pendingEmail!: string | null;
  /** Set while a restore has lost its address. It serves to sign in with the password. */
  @Column('text', { name: 'former_email', nullable: true })
  @Index('profiles_former_email')
  formerEmail!: string | null;
  @Column('text', { name: 'password_hash', nullable: true }) passwordHash!: string | null;
  /** It stays on where a restore has lost the account's factors, so it cannot be told from them. */
  @Column('boolean', { name: 'has_two_step', default: false }) hasTwoStep!: boolean;
  @Column('text', { name: 'first_name' }) firstName!: string;
  @Column('text', { name: 'last_name', nullable: true }) lastName!: string | null;
  @Column('text', { name: 'time_zone' }) timeZone!: string;
  @Column('jsonb', { name: 'held_day', nullable: true }) heldDay!: HeldDay | null;
  /** When it was last changed or used. */
  @Column('timestamptz', { name: 'updated_at' }) updatedAt!: Date;
  /** When its own user last used it. Nothing that an admin or a job does sets this. */
  @Column('timestamptz', { name: 'last_active_at', nullable: true }) lastActiveAt!: Date | null;
}
