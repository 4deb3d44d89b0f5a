import { existsSync } from 'node:fs';
import { readdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Pool } from 'pg';
import { SECOND } from '../../clock';
import type { Log } from '../../log';
import { Worker } from '../../worker';
import { tryLockFolder } from './folder-lock';
import { copyWhileInUse } from './live-copy';

// Only the process that has the database open can copy it safely, so a backup asks that process for
// a copy. They talk through files, so whoever can ask could read the data anyway.

const WANTED = '.wanted';

/** A reader holds this folder's lock for as long as it wants what is inside. */
export const copiesFolder = (folder: string) => join(folder, 'copies');

/** The reader makes `wanted`. The academy removes it, and answers with `ready` or `failed`. */
export const copyRequestPaths = (copy: string) => ({
  wanted: copy + WANTED,
  unfinished: `${copy}.unfinished`,
  ready: `${copy}.ready`,
  failed: `${copy}.failed`,
});

/** Returns the function that stops it. */
export function serveCopies(folder: string, pool: Pool, log: Log): () => Promise<void> {
  // This makes the folder and its lock, so that they are the academy's even if root backs it up.
  tryLockFolder(copiesFolder(folder))?.();

  const step = () => answerRequests(folder, pool, log).then(() => false);
  const worker = new Worker({ name: 'copies', log, pollMs: SECOND, step });
  worker.start();
  return () => worker.stop();
}

export async function removeCopies(copies: string): Promise<void> {
  for (const name of await listCopyFiles(copies)) {
    await rm(join(copies, name), { recursive: true, force: true, maxRetries: 3 });
  }
}

async function listCopyFiles(copies: string): Promise<string[]> {
  return existsSync(copies) ? (await readdir(copies)).filter((name) => name !== 'lock') : [];
}

async function answerRequests(folder: string, pool: Pool, log: Log): Promise<void> {
  const copies = copiesFolder(folder);
  const names = await listCopyFiles(copies);
  if (names.length === 0) return;

  // If the lock can be had, these were left by a reader that was killed.
  const unlock = tryLockFolder(copies);
  if (unlock) return removeCopies(copies).finally(unlock);

  for (const name of names.filter((each) => each.endsWith(WANTED))) {
    const { wanted, unfinished, ready, failed } = copyRequestPaths(
      join(copies, basename(name, WANTED)),
    );
    await rm(wanted);
    try {
      const heldMs = await copyWhileInUse(pool, join(folder, 'database'), unfinished);
      await rename(unfinished, ready);
      log.info('The database was copied for a backup', { heldMs });
    } catch (error) {
      await rm(unfinished, { recursive: true, force: true });
      await writeFile(failed, (error as Error).message);
    }
  }
}
