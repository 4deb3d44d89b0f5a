import { Client, dataFolder, removeFolder, sampleSection, TEST_SETTINGS } from '@academy/testing';
import { AcademyProcess } from '@academy/testing/process';
import { randomBytes } from 'node:crypto';
import { COURSE_DIR } from '../support/tiny-course';

/** Less than one file of the write-ahead log, which fills within a few large saves. */
const LIMITED = ['bash', '--norc', '-c', 'ulimit -f 15360 && exec "$@"', 'bash'];
const LOG_ON_FULL_DISK = ['bash', '--norc', '-c', 'exec "$@" 2>/dev/full', 'bash'];
const isSkipped = process.platform !== 'linux' || process.env.TEST_DATABASE_URL;
let folder, running;

function start(wrapper) {
  const settings = { ...TEST_SETTINGS, COURSE_DIR, DATA_DIR: folder, LOG_LEVEL: 'info' };
  running = new AcademyProcess(['start'], settings, folder, undefined, wrapper);
  return running.ready();
}

afterAll(async () => {
  await running?.stop('SIGKILL');
  if (folder) removeFolder(folder);
});

(isSkipped ? it.skip : it)(
  'exits with the reason when a write to disk fails, and keeps what it acknowledged',
  async () => {
    folder = await dataFolder();
    const admin = await Client.admin(await start(LIMITED));
    const saved = [];
    while (saved.length < 200) {
      const sections = [{ ...sampleSection('a'), content: randomBytes(45_000).toString('hex') }];
      const module = await admin.createModule({ content: { sections } }).catch(() => undefined);
      if (!module) break;
      saved.push(module.id);
    }

    expect(await running.exited).toBe(1);
    expect(running.output).toMatch(/The database in .* had to stop: .*File too large\. Check that/);
    expect(saved).not.toEqual([]);
    const modules = await (
      await Client.admin(await start(LOG_ON_FULL_DISK))
    ).read('/api/admin/modules');
    expect(modules.map(({ id }) => id)).toEqual(expect.arrayContaining(saved));
    // Nor does a log that cannot be written keep it from serving, or from stopping.
    expect(await running.stop()).toBe(0);
  },
);
