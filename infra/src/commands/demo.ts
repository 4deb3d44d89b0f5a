import { STAFF_ROLES } from '@academy/contracts';
import { readEnvironment, Log, readSettings } from '@academy/platform';
import { InvalidArgumentError } from 'commander';
import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { ADMIN_EMAIL, demoEmail, SHOWN_LEARNER } from '../demo/personas';
import { finishFolder, openFolder } from '../demo/folder';
import { seed } from '../demo/seed';
import { staffEmail } from '../demo/staff';
import { untilSignal } from '../signals';
import { startAcademy } from '../start-academy';
import { stop } from './start';

export function learnerCount(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 5 && count <= 999) return count;
  throw new InvalidArgumentError('Must be a whole number from 5 to 999.');
}

export async function demo(options: { learners: number; folder: string }): Promise<void> {
  const folder = resolve(options.folder);
  // It takes only the operator's port and embedding model, so it can reach no real data.
  const chosen = Object.entries(readEnvironment()).filter(([name]) =>
    /^(PORT$|HF_ENDPOINT$|EMBEDDING_)/.test(name),
  );
  const settings = readSettings({
    ...Object.fromEntries(chosen),
    DATA_DIR: folder,
    LOG_LEVEL: 'warn',
  });
  const log = Log.create(settings);

  let password = openFolder(folder)?.password;
  if (!password) {
    password = randomBytes(9).toString('hex');
    log.print(
      `Making a demo academy of ${options.learners} synthetic learners. This is done once.`,
    );
    await seed(
      settings.copyWith({ BACKUPS_KEPT: 0, EMBEDDING_MODEL: 'off' }),
      options.learners,
      password,
    );
    finishFolder(folder, { password });
  }

  const running = await startAcademy(settings, log);
  const stopAsked = untilSignal();
  log.print(`Data is kept in ${folder}. Delete that folder for a new demo.

The demo academy is ready at ${running.settings.address}

  Admin     ${ADMIN_EMAIL}
  Learner   ${demoEmail(SHOWN_LEARNER)}
  Staff     ${['instructor', ...STAFF_ROLES].map(staffEmail).join(', ')}
  Password  ${password} (for all of them)
`);

  await stopAsked;
  await stop(running, log);
}
