import { readSettings } from '@academy/platform';
import { removeFolder, temporaryFolder } from '@academy/testing';
import { chmodSync } from 'node:fs';
import { Shutdown } from '../../infra/src/shutdown';
import { describeFailure } from '../../infra/src/doctor/reason';

/** A folder for the servers of one test file, which are stopped after it. */
export function ownServers() {
  const folder = temporaryFolder();
  // A server may run as another user.
  chmodSync(folder, 0o755);
  const shutdown = new Shutdown();
  shutdown.add(() => removeFolder(folder));
  afterAll(() => shutdown.run());

  async function start(server) {
    shutdown.add(() => server.program.stop());
    await server.program.start();
    return server;
  }
  return { folder, shutdown, start };
}

/** A log that keeps its warnings and errors, each as one line. */
export function recordingLog() {
  const lines = [];
  const keep = (message, { err, reason }) => lines.push(`${message}: ${err?.message ?? reason}`);
  const log = { lines, info: () => undefined, warn: keep, error: keep, child: () => log };
  return log;
}

/** What one of the doctor's checks finds, each as `status: text remedy`. */
export async function findings(check, env) {
  const settings = readSettings(env);
  const found = await check
    .run(settings)
    .catch((error) => [
      { status: 'fault', text: describeFailure(error, settings), remedy: check.remedy },
    ]);
  return found.map(({ status, text, remedy = '' }) => `${status}: ${text} ${remedy}`.trim());
}
