import { SERVICE_NAMES } from '@academy/contracts';
import type { Pool } from 'pg';

/** How many events are in an outbox or an inbox, on their way to a handler. */
export async function backlog(pool: Pool): Promise<number> {
  const counts = SERVICE_NAMES.flatMap((name) => [
    `(select count(*) from ${name}.outbox)`,
    `(select count(*) from ${name}.inbox where not done)`,
  ]);
  const { rows } = await pool.query<{ count: number }>(
    `select (${counts.join(' + ')})::int as count`,
  );
  return rows[0]?.count ?? 0;
}
