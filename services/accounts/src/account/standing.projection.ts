import type { Role } from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** The part of an account that its events decide. */
@Entity('standings')
@Index('standings_registered', ['registeredAt', 'id'])
export class Standing {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') @Index('standings_role') role!: Role;
  @Column('boolean', { name: 'email_verified' }) emailVerified!: boolean;
  @Column('timestamptz', { name: 'registered_at' }) registeredAt!: Date;
}

export const standings: Projection = {
  tables: ['accounts.standings'],
  on: {
    'academy.accounts.account-registered.v1': ({ data: { userId, role }, time }, db) =>
      db
        .repository(Standing)
        .insert({ id: userId, role, emailVerified: false, registeredAt: time }),
    'academy.accounts.email-verified.v1': ({ data }, db) =>
      db.repository(Standing).update(data.userId, { emailVerified: true }),
    'academy.accounts.role-changed.v1': ({ data }, db) =>
      db.repository(Standing).update(data.userId, { role: data.role }),
    'academy.accounts.account-erased.v1': ({ data }, db) =>
      db.repository(Standing).delete(data.userId),
  },
};
