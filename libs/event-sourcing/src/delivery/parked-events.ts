import type { ParkedEvent } from '@academy/contracts';
import type { Database } from '@academy/platform';

export function listParked(db: Database, limit?: number): Promise<ParkedEvent[]> {
  return db.query<ParkedEvent>(
    `select id, event->>'type' as type, event->>'requestid' as "requestId", error,
       (select count(*) from ${db.schema}.inbox later
        where not later.done and later.key = parked.key and later.position > parked.position
       )::int as "holdsBack"
     from ${db.schema}.inbox parked where held_until = 'infinity' order by position limit $1`,
    [limit ?? null],
  );
}

/** Gives one parked event, or all, another round of tries. Returns how many there were. */
export async function retryParked(db: Database, id?: string): Promise<number> {
  const rows = await db.query(
    `update ${db.schema}.inbox set failures = 0, held_until = null
     where held_until = 'infinity' and ($1::text is null or id::text = $1) returning position`,
    [id ?? null],
  );
  return rows.length;
}
