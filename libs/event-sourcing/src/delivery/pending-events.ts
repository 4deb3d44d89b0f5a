import { queryPrepared } from '@academy/platform';
import type { Pool } from 'pg';

/** How many events wait in the outboxes and inboxes of these services, in one snapshot. */
export async function countPendingEvents(pool: Pool, schemas: readonly string[]): Promise<number> {
  const counts = schemas.flatMap((schema) => [
    `(select count(*) from ${schema}.outbox)`,
    `(select count(*) from ${schema}.inbox where not done)`,
  ]);
  const rows = await queryPrepared<{ count: number }>(
    pool,
    `select (${counts.join(' + ')})::int as count`,
  );
  return rows[0]?.count ?? 0;
}
