import { liftTimeLimitsSql, type Queries } from '@academy/platform';
import type { Pool, PoolClient, QueryResultRow } from 'pg';

/** A transaction that may take long, and in which values have one spelling on every server. */
export async function inLongTransaction<T>(
  pool: Pool,
  mode: 'isolation level repeatable read, read only' | 'isolation level read committed',
  work: (client: PoolClient) => Promise<T>,
): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query(`
      begin ${mode};
      ${await liftTimeLimitsSql(client)};
      set local idle_in_transaction_session_timeout = 0;
      set local timezone = 'UTC';
      set local datestyle = 'ISO';
      set local intervalstyle = 'postgres';
      set local extra_float_digits = 3;
      set local bytea_output = 'hex'`);
    const result = await work(client);
    await client.query('commit');
    return result;
  } catch (error) {
    await client.query('rollback').catch(() => undefined);
    throw error;
  } finally {
    client.release();
  }
}

export const queriesOn = (client: PoolClient, schema: string): Queries => ({
  schema,
  query: async <Row extends QueryResultRow>(text: string, values?: unknown[]) =>
    (await client.query<Row>(text, values)).rows,
});
