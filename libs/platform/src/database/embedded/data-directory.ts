import { existsSync } from 'node:fs';
import { open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Log } from '../../log';
import { OperatorError } from '../../operator-error';
import { startPGlite } from './start-pglite';

/**
 * The PostgreSQL version inside PGlite. A directory belongs to one version, so a PGlite upgrade
 * that changes this must bring a step that carries users' data over.
 */
export const POSTGRES_VERSION = '19';

export async function prepareDirectory(directory: string, log: Log): Promise<void> {
  if (!existsSync(directory)) {
    log.print('Creating the database (first start only)...');
    await initialise(directory);
  }
  await requireReadable(directory);
}

export async function requireReadable(directory: string): Promise<void> {
  const version = await readFile(join(directory, 'PG_VERSION'), 'utf8').catch(() => undefined);
  if (version?.trim() === POSTGRES_VERSION) return;
  throw new OperatorError(
    version === undefined
      ? `${directory} is not a whole database. Restore it from a backup, or set another DATA_DIR.`
      : `${directory} holds PostgreSQL ${version.trim()} data, and this version reads ${POSTGRES_VERSION}. Run the version that made it.`,
  );
}

/** Builds it beside its place and renames it, so that an interrupted first start leaves no half. */
async function initialise(directory: string): Promise<void> {
  const unfinished = `${directory}.unfinished`;
  await rm(unfinished, { recursive: true, force: true });
  try {
    await create(unfinished);
  } catch (error) {
    // It may be what has filled the disk.
    await rm(unfinished, { recursive: true, force: true });
    throw error;
  }

  for (const name of await readdir(unfinished, { recursive: true })) {
    await flush(join(unfinished, name));
  }
  await rename(unfinished, directory);
  await flush(dirname(directory));
}

async function create(directory: string): Promise<void> {
  let failure: OperatorError | undefined;
  const db = await startPGlite(directory, { onFailure: (error) => (failure = error) });
  // Closing writes too, and PGlite keeps its errors to itself.
  await db.close();
  if (failure) throw failure;
}

async function flush(path: string): Promise<void> {
  // Windows can flush neither a directory nor a file that is open only for reading.
  const file = await open(path, process.platform === 'win32' ? 'r+' : 'r').catch(() => undefined);
  await file?.sync().catch(() => undefined);
  await file?.close();
}
