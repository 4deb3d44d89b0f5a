import type { Role } from '@academy/contracts';
import { inBatches } from '@academy/event-sourcing';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** The part of an account that its events decide. */
@Entity({ schema: 'accounts', name: 'standings' })
@Index('standings_registered', ['registeredAt', 'id'])
export class Standing {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') @Index('standings_role') role!: Role;
  @Column('boolean', { name: 'email_verified' }) emailVerified!: boolean;
  @Column('timestamptz', { name: 'registered_at' }) registeredAt!: Date;
}

const REGISTER = `
  insert into accounts.standings (id, role, email_verified, registered_at)
  select "userId", role, false, time
  from json_to_recordset($1) as ("userId" uuid, role text, time timestamptz)`;

export const standings = inBatches({
  name: 'standings',
  version: 1,
  tables: ['accounts.standings'],
  types: [
    'academy.accounts.account-registered.v1',
    'academy.accounts.email-verified.v1',
    'academy.accounts.role-changed.v1',
    'academy.accounts.account-erased.v1',
  ],
  async apply(events, db) {
    // An import makes hundreds at once. Each is its account's first event, so they can go first.
    const registered = events.flatMap(({ type, data, time }) =>
      type === 'academy.accounts.account-registered.v1' ? { ...data, time } : [],
    );
    if (registered.length > 0) await db.query(REGISTER, [JSON.stringify(registered)]);

    const rows = db.repository(Standing);
    for (const { type, data } of events) {
      if (type === 'academy.accounts.email-verified.v1')
        await rows.update(data.userId, { emailVerified: true });
      if (type === 'academy.accounts.role-changed.v1')
        await rows.update(data.userId, { role: data.role });
      if (type === 'academy.accounts.account-erased.v1') await rows.delete(data.userId);
    }
  },
});
