import { AsyncLocalStorage } from 'node:async_hooks';
import type { PoolClient } from 'pg';
import type { DataSource, QueryRunner } from 'typeorm';
import { limitIdleTime } from './session';

export interface Transaction {
  runner: QueryRunner;
  client: PoolClient;
  locks: Set<number>;
  afterCommit: (() => void)[];
  /** Not yet if its connection is lost: the rest of its work must fail, and not run outside it. */
  hasEnded: boolean;
  /** Applied to each statement, while a projection is rebuilt into other tables. */
  rewrite?: (sql: string) => string;
}

const scope = new AsyncLocalStorage<Transaction>();

const firstStep = new AsyncLocalStorage<{ run?: () => Promise<void> }>();

/** Until `work` ends, each transaction that it starts does `step` before anything else. */
export async function withTransactionHook<T>(
  step: () => Promise<void>,
  work: () => Promise<T>,
): Promise<T> {
  const first: { run?: () => Promise<void> } = { run: step };
  try {
    return await firstStep.run(first, work);
  } finally {
    // A timer that the work has set outlives it.
    first.run = undefined;
  }
}

/** The transaction that the calling code is inside, if there is one. */
export function openTransaction(): Transaction | undefined {
  const transaction = scope.getStore();
  // A timer that was set inside a transaction outlives it.
  return transaction?.hasEnded ? undefined : transaction;
}

/** The embedded database has one connection, so waiting for a second would hang for ever. */
export function refuseSecondConnection(): void {
  if (openTransaction()) throw new Error('A second connection was asked for inside a transaction');
}

export async function inNewTransaction<T>(source: DataSource, work: () => Promise<T>): Promise<T> {
  const first = firstStep.getStore();
  const runner = source.createQueryRunner();
  const client = (await runner.connect()) as PoolClient;
  const transaction: Transaction = {
    runner,
    client,
    locks: new Set(),
    afterCommit: [],
    hasEnded: false,
  };

  let result: T;
  try {
    await runner.startTransaction();
    await limitIdleTime(client);
    result = await scope.run(transaction, async () => {
      await first?.run?.();
      return work();
    });
    await commit(runner, client);
  } catch (error) {
    if (!runner.isReleased) await client.query('rollback').catch(() => undefined);
    throw error;
  } finally {
    transaction.hasEnded = true;
    await runner.release();
  }

  for (const action of transaction.afterCommit) action();
  return result;
}

async function commit(runner: QueryRunner, client: PoolClient): Promise<void> {
  if (runner.isReleased) throw new Error('Connection terminated before the commit');
  // After a failed statement whose error was caught, PostgreSQL answers COMMIT with ROLLBACK.
  const { command } = await client.query('commit');
  if (command !== 'COMMIT') throw new Error('The transaction had failed, and was rolled back');
}
