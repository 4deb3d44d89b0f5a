import type { Pool, PoolClient, QueryResultRow } from 'pg';
import { statementName } from './session';

/** Runs a statement, prepared where it can be. `text` is constant: values go in as `$1`, `$2` and so on. */
export async function queryPrepared<Row extends QueryResultRow>(
  source: Pool | PoolClient,
  text: string,
  values: unknown[] = [],
): Promise<Row[]> {
  if ('release' in source) {
    return (await source.query<Row>({ name: statementName(source, text), text, values })).rows;
  }

  // Not `pool.query`, which throws away a healthy connection when a statement fails.
  const client = await source.connect();
  try {
    return await queryPrepared<Row>(client, text, values);
  } finally {
    client.release();
  }
}
