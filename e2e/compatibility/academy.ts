import { backlog, restoreBackup, startAcademy } from '@academy/infra';
import { readSettings } from '@academy/platform';
import { eventually, silentLog, TEST_SETTINGS, TestClock } from '@academy/testing';
import { COURSE_DIR } from '../support/tiny-course';

/** An academy whose clock stands at `time`, and whose links do not depend on its port. */
export async function academyAt(time, dataDir, archive) {
  const settings = readSettings({
    ...TEST_SETTINGS,
    DATA_DIR: dataDir,
    COURSE_DIR,
    PUBLIC_URL: 'http://academy.example.com',
    PAYMENTS: 'sandbox',
  });
  if (archive) await restoreBackup(archive, settings, silentLog);

  const clock = new TestClock(time);
  const running = await startAcademy(settings, silentLog, clock);
  const { pool } = running.connections;
  return {
    settings,
    clock,
    pool,
    stop: running.stop,
    url: `http://127.0.0.1:${running.settings.PORT}`,
    caughtUp: () =>
      eventually(async () => {
        if ((await backlog(pool)) > 0) throw new Error('Events are still on their way');
      }),
  };
}

const WAITING_MAIL = ['accounts', 'payments']
  .map((service) => `select 1 from ${service}.jobs where kind like '%mail%'`)
  .join(' union all ');

export const awaitNoMail = (pool) =>
  eventually(async () => {
    if ((await pool.query(WAITING_MAIL)).rowCount > 0) throw new Error('Mail is still on its way');
  });
