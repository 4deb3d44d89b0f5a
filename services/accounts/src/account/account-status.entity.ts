import type { Role } from '@academy/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** The part of an account that its events decide. */
@Entity({ schema: 'accounts', name: 'standings' })
@Index('standings_registered', ['registeredAt', 'id'])
export class AccountStatusEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') @Index('standings_role') role!: Role;
  @Column('boolean', { name: 'email_verified' }) emailVerified!: boolean;
  @Column('timestamptz', { name: 'registered_at' }) registeredAt!: Date;
}
