import type { Pool } from 'pg';
import { MINUTE } from '../../clock';
import type { Log } from '../../log';

const MAINTENANCE_INTERVAL = 5 * MINUTE;

/** PGlite has no background processes: without this, tables bloat and the WAL only grows. */
export function scheduleMaintenance(pool: Pool, log: Log): () => void {
  const timer = setInterval(() => {
    maintain(pool).catch((err: unknown) => {
      log.warn('Database maintenance failed', { err });
    });
  }, MAINTENANCE_INTERVAL).unref();

  return () => {
    clearInterval(timer);
  };
}

/**
 * A table at a time, so that learners' queries get their turns in between. It takes every table,
 * because PGlite's counts of dead rows cannot be relied on, and an unchanged table costs little.
 */
export async function maintain(pool: Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(
    'select relid::regclass::text as name from pg_stat_user_tables',
  );
  for (const { name } of rows) await pool.query(`vacuum analyze ${name}`);
  await pool.query('checkpoint');
}
