import { constants, cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Connections } from '../connect';
import { requireReadable } from './data-directory';
import { pglitePool } from './pglite-pool';
import { startPGlite } from './start-pglite';

/** Opens a copy of an embedded database that is not in use. Closing removes the copy. */
export async function openCopy(dataDir: string): Promise<Connections> {
  const directory = resolve(dataDir, 'database');
  await requireReadable(directory);

  const folder = await mkdtemp(join(tmpdir(), 'academy-'));
  const remove = () => rm(folder, { recursive: true, force: true });
  try {
    const copy = join(folder, 'database');
    const mode = constants.COPYFILE_FICLONE;
    await cp(directory, copy, { recursive: true, dereference: true, mode });
    const opened = await openTemporary(copy);
    return { pool: opened.pool, close: () => opened.close().finally(remove) };
  } catch (error) {
    await remove();
    throw error;
  }
}

/** With no lock, maintenance or syncing, which a copy does not need. */
export async function openTemporary(directory: string): Promise<Connections> {
  await requireReadable(directory);
  const db = await startPGlite(directory);
  const pool = pglitePool(db);
  return { pool, close: () => pool.end().then(() => db.close()) };
}
