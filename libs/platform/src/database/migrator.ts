import type { PoolClient } from 'pg';
import { MigrationExecutor, type QueryRunner } from 'typeorm';
import { OperatorError } from '../operator-error';
import type { Schema } from './database';
import { dataSource } from './typeorm-driver';

export const fromNewerVersion = (evidence: string) =>
  new OperatorError(
    `The data was saved by a newer version of the academy (${evidence}). Run that version.`,
  );

/** Runs the migrations that are pending, inside the runner's open transaction. */
export async function runMigrations(runner: QueryRunner, schema: string): Promise<void> {
  await ensureSchema(runner, schema);

  const executor = new MigrationExecutor(runner.dataSource, runner);
  executor.transaction = 'none';
  const known = runner.dataSource.migrations.map(({ name }) => name);
  const unknown = (await executor.getExecutedMigrations()).find((m) => !known.includes(m.name));
  if (unknown) throw fromNewerVersion(unknown.name);
  await executor.executePendingMigrations();
}

/** Not `if not exists`, which needs the right to create a schema even when there is one. */
async function ensureSchema(runner: QueryRunner, schema: string): Promise<void> {
  const [{ exists, mayCreate }] = (await runner.query(
    `select to_regnamespace($1) is not null as exists,
       has_database_privilege(current_database(), 'create') as "mayCreate"`,
    [schema],
  )) as [{ exists: boolean; mayCreate: boolean }];
  if (exists) return;
  if (!mayCreate) {
    throw new OperatorError(
      `The user in DATABASE_URL may not create the schema ${schema}. As the database's owner, run: grant create on database <database> to <user>`,
    );
  }
  await runner.createSchema(schema);
}

/** `runMigrations` in a transaction of the caller's own, which may span several schemas. */
export async function migrateInTransaction(client: PoolClient, schema: Schema): Promise<void> {
  const source = await dataSource(
    {
      connect(done) {
        done(undefined, client, () => undefined);
      },
    },
    schema,
  );
  const runner = source.createQueryRunner();
  await runMigrations(runner, schema.name).finally(() => runner.release());
}

/** Takes the lock under which each of these schemas migrates, until the transaction ends. */
export async function lockMigrations(client: PoolClient, schemas: string[]): Promise<void> {
  await client.query(
    `select pg_advisory_xact_lock(hashtext(name || '.migrate')) from unnest($1::text[]) as name`,
    [schemas],
  );
}
