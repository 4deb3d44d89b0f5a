import { backlog, startAcademy } from '@academy/infra';
import { readSettings } from '@academy/platform';
import {
  awaitMail,
  removeFolder,
  silentLog,
  temporaryFolder,
  TEST_SETTINGS,
  TestClock,
} from '@academy/testing';
import { scratchDatabase } from '@academy/testing/scratch-database';

/** An academy inside the test's own process, for the whole of a file, with a clock to move. */
export function academyWithClock(overrides = {}) {
  const dataDir = temporaryFolder();
  let running, database;

  const academy = {
    url: '',
    clock: new TestClock(),
    awaitMail: (to, subject, nth) => awaitMail(dataDir, to, subject, nth),
    connect: () => running.connections.pool.connect(),
    backlog: () => backlog(running.connections.pool),
    query: async (sql, values) => (await running.connections.pool.query(sql, values)).rows,
  };

  beforeAll(async () => {
    database = await scratchDatabase();
    const env = {
      ...TEST_SETTINGS,
      DATA_DIR: dataDir,
      ...database.env,
      ...overrides,
    };
    running = await startAcademy(readSettings(env), silentLog, academy.clock);
    academy.url = running.settings.address;
  });

  afterAll(async () => {
    await running.stop();
    await database.drop();
    removeFolder(dataDir);
  });

  return academy;
}
