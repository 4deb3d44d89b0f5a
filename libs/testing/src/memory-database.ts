import { pglitePool, type Connections } from '@academy/platform';
import { PGlite } from '@electric-sql/pglite';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cachedFolder } from './cached-folder';
import { dataFolder } from './data-folder';
import { removeFolder } from './temporary-folder';

/** Installing dependencies removes it, so it is never from another version of PGlite. */
const CACHE = fileURLToPath(
  new URL('../../../node_modules/.cache/academy/empty-database-archive', import.meta.url),
);
const ARCHIVE_NAME = 'database.tar';

const DROP_EVERYTHING = `
  do $$
  declare name text;
  begin
    for name in select nspname from pg_namespace where nspname !~ '^(pg_|information_schema$)' loop
      execute format('drop schema %I cascade', name);
    end loop;
  end $$;
  create schema public`;

/** Emptying a database is many times quicker than starting one, so the next test file gets it. */
const emptied: PGlite[] = [];

/** An empty embedded database that has no files. Closing it drops every schema. */
export async function memoryDatabase(): Promise<Connections> {
  const db = emptied.pop() ?? (await startEmpty());
  const pool = pglitePool(db);

  return {
    pool,
    async close() {
      await pool.end();
      await db.exec('discard all');
      await db.exec(DROP_EVERYTHING);
      cancelTimer(db);
      emptied.push(db);
    },
  };
}

/** PostgreSQL's timer would keep the worker from ending. PGlite's types leave this function out. */
function cancelTimer(db: PGlite): void {
  (db.Module as PGlite['Module'] & { _clear_setitimer(): void })._clear_setitimer();
}

async function startEmpty(): Promise<PGlite> {
  const archive = await readFile(join(await cachedFolder(CACHE, createArchive), ARCHIVE_NAME));
  return PGlite.create({ loadDataDir: new Blob([archive]) });
}

async function createArchive(target: string): Promise<void> {
  const folder = await dataFolder();
  const db = await PGlite.create(join(folder, 'database'));
  const archive = await db.dumpDataDir('none');
  await db.close();
  removeFolder(folder);

  await mkdir(target);
  await writeFile(join(target, ARCHIVE_NAME), Buffer.from(await archive.arrayBuffer()));
}
