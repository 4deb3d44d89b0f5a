import type { Database, Queries } from '@academy/platform';

/**
 * Puts a whole log back into its outbox, to be published again with the same ids and in the same
 * order. A service that has an event already ignores it. Returns the log's size and last position.
 */
export async function replay(db: Queries): Promise<{ count: number; last: string }> {
  const [log] = await db.query<{ count: number; last: string }>(
    `with queued as (
       insert into ${db.schema}.outbox (position)
       select position from ${db.schema}.events on conflict do nothing
     )
     select count(*)::int, coalesce(max(position), 0) as last from ${db.schema}.events`,
  );
  return log ?? { count: 0, last: '0' };
}

/** How many events up to this position are still in the outbox. */
export async function unpublished(db: Database, last: string): Promise<number> {
  const [row] = await db.query<{ count: number }>(
    `select count(*)::int from ${db.schema}.outbox where position <= $1`,
    [last],
  );
  return row?.count ?? 0;
}
