import { Client, dataFolder, removeFolder } from '@academy/testing';
import { AcademyProcess } from '@academy/testing/process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { COURSE_DIR } from '../support/tiny-course';

/** util-linux's `script` gives the command a pseudo-terminal. */
const IN_TERMINAL = ['bash', '--norc', '-c', 'exec script -qefc "exec ${*@Q}" /dev/null', 'bash'];
const smtp = createServer((socket) => socket.end('421 Closed\r\n'));
let folder, running;

afterAll(async () => {
  await running?.stop();
  smtp.close();
  if (folder) removeFolder(folder);
});

(process.platform === 'linux' ? it : it.skip)(
  'gives a terminal a few readable lines for a start, a visit and a problem',
  async () => {
    await once(smtp.listen(0, '127.0.0.1'), 'listening');
    folder = await dataFolder();
    const SMTP_URL = `smtp://127.0.0.1:${smtp.address().port}`;
    const settings = {
      PORT: '0',
      DATA_DIR: folder,
      COURSE_DIR,
      SMTP_URL,
      MAIL_FROM: 'a@example.com',
    };
    running = new AcademyProcess(['start'], settings, folder, undefined, IN_TERMINAL);
    const learner = await Client.learner(await running.printed(/is ready at (\S+)\s/));
    await learner.read('/api/modules');
    await running.printed(/Warning: .*\r\n/);

    const lines = running.output.split('\r\n').filter(Boolean);
    expect(lines.length).toBeLessThan(10);
    expect(lines.slice(-2)).toEqual([
      expect.stringMatching(/^There is no admin yet.*\/setup\?token=/),
      expect.stringMatching(
        /^[\d:]{8} Warning: A job failed and will be tried again: .*421 Closed/,
      ),
    ]);
  },
);
