import type { Database } from '@academy/platform';

export interface Backlog {
  outbox: number;
  /** Received and not handled, parked events included. */
  inbox: number;
  parked: number;
}

export async function backlogOf(db: Database): Promise<Backlog> {
  const [backlog] = await db.query<Backlog>(
    `select (select count(*) from ${db.schema}.outbox)::int as outbox,
       count(*)::int as inbox, count(*) filter (where held_until = 'infinity')::int as parked
     from ${db.schema}.inbox where not done`,
  );
  return backlog ?? { outbox: 0, inbox: 0, parked: 0 };
}
