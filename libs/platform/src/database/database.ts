import { createHash } from 'node:crypto';
import type { Pool, QueryResultRow } from 'pg';
import type { DataSource, ObjectLiteral, Repository } from 'typeorm';
import type { Migration } from './migration';
import { runMigrations } from './migrator';
import { queryPrepared } from './query-prepared';
import { liftTimeLimitsSql } from './session';
import {
  inNewTransaction,
  openTransaction,
  refuseSecondConnection,
  type Transaction,
} from './transaction';
import { dataSource } from './typeorm-driver';

export type Entity<Row extends ObjectLiteral = ObjectLiteral> = new () => Row;

export interface Schema {
  name: string;
  migrations: Migration[];
}

/** As much of a `Database` as plain SQL needs. */
export type Queries = Pick<Database, 'schema' | 'query'>;

/** Owners share this many locks, so that no batch can overflow PostgreSQL's lock table. */
const LOCK_SLOTS = 1024;

/** One service's schema. Everything here runs in the caller's open transaction, if it has one. */
export class Database {
  private constructor(
    readonly schema: string,
    readonly source: DataSource,
    private readonly pool: Pool,
  ) {}

  /** Opens the schema, and brings it up to date. */
  static async open(pool: Pool, schema: Schema): Promise<Database> {
    const database = new Database(schema.name, await dataSource(pool, schema), pool);
    await database.migrate();
    return database;
  }

  /** Runs a statement, prepared where it can be. `sql` is constant: values go in as `$1`, `$2` and so on. */
  async query<Row extends QueryResultRow>(sql: string, values: unknown[] = []): Promise<Row[]> {
    const transaction = this.current();
    const text = transaction?.rewrite?.(sql) ?? sql;
    return queryPrepared<Row>(transaction?.client ?? this.pool, text, values);
  }

  repository<Row extends ObjectLiteral>(entity: Entity<Row>): Repository<Row> {
    return (this.current()?.runner ?? this.source).manager.getRepository(entity);
  }

  /** Fails if the database cannot be reached. */
  ping(): Promise<unknown> {
    return this.query('select 1');
  }

  /** `table` is named with its schema. */
  async hasTable(table: string): Promise<boolean> {
    const rows = await this.query('select where to_regclass($1) is not null', [table]);
    return rows.length > 0;
  }

  /** Joins the open transaction, or starts one. Make no network call inside. */
  transaction<T>(work: () => Promise<T>): Promise<T> {
    return this.current() ? work() : inNewTransaction(this.source, work);
  }

  /** Waits for these owners, and holds them until the transaction ends. */
  async lock(...owners: string[]): Promise<void> {
    const { locks } = this.requireTransaction();
    // One order for everyone, so that two transactions never wait for each other.
    const slots = [...new Set(owners.map(getLockSlot))]
      .filter((slot) => !locks.has(slot))
      .sort((a, b) => a - b);
    if (slots.length === 0) return;

    await this.query('select pg_advisory_xact_lock(hashtext($1), unnest($2::int[]))', [
      this.schema,
      slots,
    ]);
    for (const slot of slots) locks.add(slot);
  }

  /** Waits until no other transaction, in any process, holds the service's lock of this name. */
  async lockByName(name: string): Promise<void> {
    this.requireTransaction();
    await this.query('select pg_advisory_xact_lock(hashtext($1))', [`${this.schema}.${name}`]);
  }

  /** Lets the open transaction take as long as it needs, whatever limits the host has set. */
  async liftTimeLimits(): Promise<void> {
    const { client } = this.requireTransaction();
    await client.query(await liftTimeLimitsSql(client));
  }

  /** Rewrites each statement that `work` runs in the open transaction, TypeORM's too. */
  async withRewrittenSql<T>(rewrite: (sql: string) => string, work: () => Promise<T>): Promise<T> {
    const transaction = this.requireTransaction();
    const { runner } = transaction;
    const query = runner.query.bind(runner);
    transaction.rewrite = rewrite;
    runner.query = (sql: string, ...rest: []) => query(rewrite(sql), ...rest);
    try {
      return await work();
    } finally {
      transaction.rewrite = undefined;
      runner.query = query;
    }
  }

  afterCommit(action: () => void): void {
    const transaction = this.current();
    if (transaction) transaction.afterCommit.push(action);
    else action();
  }

  private migrate(): Promise<void> {
    return this.transaction(async () => {
      await this.liftTimeLimits();
      await this.lockByName('migrate');
      await runMigrations(this.requireTransaction().runner, this.schema);
    });
  }

  private current(): Transaction | undefined {
    const transaction = openTransaction();
    if (transaction?.runner.dataSource !== this.source) refuseSecondConnection();
    return transaction;
  }

  private requireTransaction(): Transaction {
    const transaction = this.current();
    if (!transaction) throw new Error('This needs an open transaction');
    return transaction;
  }
}

function getLockSlot(owner: string): number {
  return createHash('sha1').update(owner).digest().readUInt16BE() % LOCK_SLOTS;
}
