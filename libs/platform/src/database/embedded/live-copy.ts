import { constants } from 'node:fs';
import { copyFile, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Pool, PoolClient } from 'pg';

const TRIES = 3;
const isLogFile = (name: string) => /^[\dA-F]{24}$/.test(name);

/**
 * Copies the database's files while it writes to them, and then its write-ahead log while it does
 * not. That is what a power cut would leave, so opening the copy recovers every commit up to that
 * moment. It rests on `full_page_writes`, on `wal_level = replica`, and on there being no checkpoint
 * in between. Returns for how many milliseconds the connection was held.
 */
export async function copyWhileInUse(pool: Pool, directory: string, target: string) {
  let heldMs = 0;
  // PGlite has no background processes: while its connection is held, nothing writes.
  async function withWritesPaused<T>(work: (client: PoolClient) => Promise<T>): Promise<T> {
    const client = await pool.connect();
    const began = performance.now();
    return work(client).finally(() => {
      heldMs += performance.now() - began;
      client.release();
    });
  }

  for (let tries = 0; tries < TRIES; tries++) {
    const before = await withWritesPaused((client) =>
      client.query('checkpoint').then(() => readWalRange(client)),
    );
    await copyAllButLog(directory, target);

    const isWhole = await withWritesPaused(async (client) => {
      const { checkpoint, first, last } = await readWalRange(client);
      if (checkpoint !== before.checkpoint) return false;
      // The other files of the log are spare, and can be larger than the data.
      for (const name of await readdir(join(directory, 'pg_wal'))) {
        if (!isLogFile(name) || name < first || name > last) continue;
        await copyFile(join(directory, 'pg_wal', name), join(target, 'pg_wal', name));
      }
      return true;
    });
    if (isWhole) return Math.round(heldMs);
    await rm(target, { recursive: true });
  }
  throw new Error('it changes faster than it can be copied, so stop the academy first');
}

/** The last checkpoint, and the files that hold the log from there on. */
async function readWalRange(client: PoolClient) {
  const { rows } = await client.query<{ checkpoint: string; first: string; last: string }>(
    `select checkpoint_lsn as checkpoint, redo_wal_file as first,
       pg_walfile_name(pg_current_wal_insert_lsn()) as last
     from pg_control_checkpoint()`,
  );
  return rows[0] as (typeof rows)[number];
}

async function copyAllButLog(directory: string, target: string): Promise<void> {
  await mkdir(target, { mode: 0o700 });
  for (const entry of await readdir(directory, { withFileTypes: true })) {
    if (isLogFile(entry.name)) continue;
    const source = join(directory, entry.name);
    const destination = join(target, entry.name);
    const copying = entry.isDirectory()
      ? copyAllButLog(source, destination)
      : copyFile(source, destination, constants.COPYFILE_FICLONE);
    // A file that has gone meanwhile is not needed.
    await copying.catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    });
  }
}
