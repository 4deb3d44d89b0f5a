import type { Backlog } from '@academy/contracts';
import type { Database } from '@academy/platform';

export async function readBacklog(db: Database): Promise<Backlog> {
  const [backlog] = await db.query<Backlog>(
    `select (select count(*) from ${db.schema}.outbox)::int as outbox,
       count(*)::int as inbox, count(*) filter (where held_until = 'infinity')::int as parked
     from ${db.schema}.inbox where not done`,
  );
  return backlog ?? { outbox: 0, inbox: 0, parked: 0 };
}

/** When the event at the head of the outbox happened, and the one at the head of the inbox. */
export async function oldestWaiting(
  db: Database,
): Promise<Record<'outbox' | 'inbox', Date | null>> {
  const { schema } = db;
  const [oldest] = await db.query<Record<'outbox' | 'inbox', Date | null>>(
    `select
       (select time from ${schema}.events
        where position = (select min(position) from ${schema}.outbox)) as outbox,
       (select (event->>'time')::timestamptz from ${schema}.inbox
        where not done order by position limit 1) as inbox`,
  );
  return oldest ?? { outbox: null, inbox: null };
}
