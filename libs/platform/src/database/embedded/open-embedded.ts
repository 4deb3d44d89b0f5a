import { join, resolve } from 'node:path';
import type { Log } from '../../log';
import type { Connections } from '../connect';
import { prepareDirectory } from './data-directory';
import { openDurablePGlite } from './durable-pglite';
import { lockFolder } from './folder-lock';
import { scheduleMaintenance } from './maintenance';
import { pglitePool } from './pglite-pool';

export async function openEmbedded(dataDir: string, log: Log): Promise<Connections> {
  const folder = resolve(dataDir);
  const directory = join(folder, 'database');
  const unlock = lockFolder(folder);

  try {
    await prepareDirectory(directory, log);
    const db = await openDurablePGlite(directory);
    const pool = pglitePool(db);
    const stopMaintenance = scheduleMaintenance(pool, log);

    return {
      pool,
      async close() {
        stopMaintenance();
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
