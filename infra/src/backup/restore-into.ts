import { replay, type Service } from '@academy/event-sourcing';
import {
  lockMigrations,
  migrateInTransaction,
  type OperatorError,
  type Schema,
} from '@academy/platform';
import type { Pool, PoolClient } from 'pg';
import { readArchive } from './archive';
import { load } from './load';
import { inLongTransaction, queriesOn } from './transaction.repository';
import { listTables } from './table.repository';

export interface Restore<Outcome> {
  file: string;
  /** The schemas as they were when the archive was made. */
  saved: Schema[];
  services: (Schema & Pick<Service, 'afterRestore'>)[];
  /** Thrown if the database holds an academy. */
  notEmpty: OperatorError;
  /** The last step, once every schema is loaded and up to date. */
  finish: (client: PoolClient) => Promise<Outcome>;
}

/** One transaction, from the first table to the replay: a failure or a kill leaves nothing. */
export function restoreInto<Outcome>(pool: Pool, restore: Restore<Outcome>) {
  const { file, saved, services, notEmpty, finish } = restore;
  const names = services.map(({ name }) => name);

  return inLongTransaction(pool, 'isolation level read committed', async (client) => {
    // So that a service that starts meanwhile waits for the end.
    await lockMigrations(client, names);
    if ((await listTables(client, names)).length > 0) throw notEmpty;

    for (const schema of saved) await migrateInTransaction(client, schema);
    const leftOut = await load(client, names, readArchive(file));

    let events = 0;
    for (const service of services) {
      await migrateInTransaction(client, service);
      const db = queriesOn(client, service.name);
      events += (await replay(db)).count;
      await service.afterRestore?.(db);
    }
    return { events, leftOut, outcome: await finish(client) };
  });
}
