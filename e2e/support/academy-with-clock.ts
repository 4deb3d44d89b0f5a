import { backlog, startAcademy } from '@academy/infra';
import { readSettings } from '@academy/platform';
import {
  awaitMail,
  dataFolder,
  mailIn,
  removeFolder,
  silentLog,
  TEST_SETTINGS,
  TestClock,
} from '@academy/testing';
import { scratchDatabase } from '@academy/testing/scratch-database';
import { loadedDataFolder } from './loaded-data-folder';
import { COURSE_DIR } from './tiny-course';

/**
 * An academy inside the test's own process, for the whole of a file, with a clock to move.
 * It has the tiny course, which starts in half the time, unless it is given `SHIPPED_COURSE`.
 * `overrides` may be a function, for settings that are known only once the file has begun.
 */
export function academyWithClock(overrides = {}, { isFirstStart = false, log = silentLog } = {}) {
  let dataDir, running, database;

  const academy = {
    url: '',
    clock: new TestClock(),
    awaitMail: (to, subject, nth) => awaitMail(dataDir, to, subject, nth),
    mail: () => mailIn(dataDir),
    pool: () => running.connections.pool,
    connect: () => running.connections.pool.connect(),
    backlog: () => backlog(running.connections.pool),
    query: async (sql, values) => (await running.connections.pool.query(sql, values)).rows,
    /** Frees the data for a command, until `restart`. */
    halt: () => running.stop(),
    /** Starts it again on the same data and port, with these changes to its first settings. */
    async restart(changes = {}) {
      await running.stop();
      await start({ ...academy.env, PORT: new URL(academy.url).port, ...changes });
    },
  };

  async function start(env) {
    running = await startAcademy(readSettings(env), log, academy.clock);
  }

  beforeAll(async () => {
    const settings = { COURSE_DIR, ...(typeof overrides === 'function' ? overrides() : overrides) };
    dataDir = isFirstStart ? await dataFolder() : await loadedDataFolder(settings.COURSE_DIR);
    database = await scratchDatabase();
    academy.env = {
      ...TEST_SETTINGS,
      DATA_DIR: dataDir,
      ...database.env,
      ...settings,
    };
    await start(academy.env);
    academy.url = running.settings.address;
  });

  afterAll(async () => {
    await running.stop();
    await database.drop();
    removeFolder(dataDir);
  });

  return academy;
}
