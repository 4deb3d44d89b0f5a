import type { Pool } from 'pg';

/** A subquery for the id of a service's first event, so that a caller needs no second statement. */
export const firstEventIdSql = (schema: string) =>
  `(select id from ${schema}.events order by position limit 1)`;

export async function countEvents(pool: Pool, schema: string): Promise<number> {
  const { rows } = await pool.query<{ count: number }>(
    `select count(*)::int as count from ${schema}.events`,
  );
  return rows[0]?.count ?? 0;
}
