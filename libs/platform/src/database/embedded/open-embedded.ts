import { join, resolve } from 'node:path';
import type { Log } from '../../log';
import type { Connections } from '../connect';
import { serveCopies } from './copy-requests';
import { prepareDirectory } from './data-directory';
import { openDurablePGlite } from './durable-pglite';
import { lockFolder } from './folder-lock';
import { scheduleMaintenance } from './maintenance';
import { pglitePool } from './pglite-pool';

/** `unlock` is for a caller that has locked the folder already. */
export async function openEmbedded(
  dataDir: string,
  log: Log,
  unlock = lockFolder(resolve(dataDir)),
): Promise<Connections> {
  const folder = resolve(dataDir);
  const directory = join(folder, 'database');

  try {
    await prepareDirectory(directory, log);
    // Only a new start can recover from the write-ahead log, so the process ends as in a crash.
    const db = await openDurablePGlite(directory, (failure) => log.exitWith(failure.message));
    const pool = pglitePool(db);
    const stopMaintenance = scheduleMaintenance(pool, log);
    const stopCopying = serveCopies(folder, pool, log);

    return {
      pool,
      async close() {
        stopMaintenance();
        await stopCopying();
        await pool.end();
        await db.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
