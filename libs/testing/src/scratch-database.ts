import { randomUUID } from 'node:crypto';
import pg from 'pg';

export interface ScratchDatabase {
  /** The settings that choose it: none for the embedded database. */
  env: { DATABASE_URL?: string };
  drop(): Promise<void>;
}

/** A new database on the server at `TEST_DATABASE_URL`, if that is set. */
export async function scratchDatabase(
  server = process.env.TEST_DATABASE_URL,
): Promise<ScratchDatabase> {
  if (!server) return { env: {}, drop: () => Promise.resolve() };

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(server, `create database ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return {
    env: { DATABASE_URL: url.href },
    drop: () => administer(server, `drop database ${name} with (force)`),
  };
}

async function administer(server: string, statement: string): Promise<void> {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
