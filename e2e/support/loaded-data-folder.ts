import { backlog, startAcademy } from '@academy/infra';
import { readSettings } from '@academy/platform';
import {
  dataFolder,
  eventually,
  removeFolder,
  silentLog,
  temporaryFolder,
  TEST_SETTINGS,
  TestClock,
} from '@academy/testing';
import { cachedFolder } from '@academy/testing/cached-folder';
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';

/** Earlier than any test's clock, and than the real one. */
const LOADED_AT = '2026-01-05T12:00:00Z';

/**
 * A `DATA_DIR` that is migrated and has the course, but no user. One start makes it for a whole
 * run of Jest, and each caller gets a copy.
 * A test of a first start, or of a restore, uses `dataFolder` instead.
 */
export async function loadedDataFolder(courseDir?: string): Promise<string> {
  const { TEST_RUN_DIR, TEST_DATABASE_URL } = process.env;
  if (!TEST_RUN_DIR || TEST_DATABASE_URL) return dataFolder();

  const path = join(TEST_RUN_DIR, `loaded-${basename(courseDir ?? 'shipped')}`);
  const original = await cachedFolder(path, (target) => loadCourse(target, courseDir));
  const folder = temporaryFolder();
  cpSync(original, folder, { recursive: true });
  return folder;
}

async function loadCourse(target: string, courseDir?: string) {
  const folder = await dataFolder();
  const { PORT, BACKUPS_KEPT, EMBEDDING_MODEL } = TEST_SETTINGS;
  const settings = readSettings({
    PORT,
    BACKUPS_KEPT,
    EMBEDDING_MODEL,
    DATA_DIR: folder,
    COURSE_DIR: courseDir,
  });
  const academy = await startAcademy(settings, silentLog, new TestClock(LOADED_AT));
  try {
    await eventually(async () => expect(await backlog(academy.connections.pool)).toBe(0));
  } finally {
    await academy.stop();
  }
  cpSync(folder, target, { recursive: true });
  removeFolder(folder);
}
