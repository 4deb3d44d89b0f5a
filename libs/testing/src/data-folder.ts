import { PGlite } from '@electric-sql/pglite';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cachedFolder } from './cached-folder';
import { temporaryFolder } from './temporary-folder';

/** Installing dependencies removes it, so it is never from another version of PGlite. */
const EMPTY_DATABASE = fileURLToPath(
  new URL('../../../node_modules/.cache/academy/empty-database', import.meta.url),
);

/** A `DATA_DIR` with an empty embedded database. Copying one is many times quicker than making it. */
export async function dataFolder(): Promise<string> {
  const folder = temporaryFolder();
  if (process.env.TEST_DATABASE_URL) return folder;

  const empty = await cachedFolder(EMPTY_DATABASE, createEmptyDatabase);
  cpSync(empty, join(folder, 'database'), { recursive: true });
  return folder;
}

async function createEmptyDatabase(directory: string): Promise<void> {
  const database = await PGlite.create(directory);
  await database.close();
}
