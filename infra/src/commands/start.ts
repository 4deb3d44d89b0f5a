import {
  readEnvironment,
  Log,
  mailFolder,
  readSettings,
  SECOND,
  type Settings,
} from '@academy/platform';
import { resolve } from 'node:path';
import type { Running } from '../host';
import type { Part } from '../parts';
import { untilSignal } from '../signals';
import { startAcademy } from '../start-academy';
import { startPart } from '../start-part';

const STOP_WITHIN_MS = 25 * SECOND;

/** Until it is ready a signal simply ends the process, which every step of a start can bear. */
export async function start(part?: Part): Promise<void> {
  const settings = readSettings(readEnvironment());
  const log = Log.create(settings, part);

  log.print(`Starting ${part ?? 'the academy'}...`);
  const running = await (part ? startPart(part, settings, log) : startAcademy(settings, log));
  const stopAsked = untilSignal();
  log.printReady(part ? `${part} is ready.` : welcome(running.settings));

  await stopAsked;
  await stop(running, log);
}

function welcome(settings: Settings): string {
  return [
    ...(settings.DATABASE_URL ? [] : [`Data is kept in ${resolve(settings.DATA_DIR)}`]),
    ...(settings.SMTP_URL ? [] : [`With no SMTP_URL, mail is written to ${mailFolder(settings)}`]),
    `\nThe academy is ready at ${settings.address}\n`,
  ].join('\n');
}

export async function stop(running: Running, log: Log): Promise<void> {
  log.print('\nStopping...');
  setTimeout(() => {
    log.print('It did not stop in time. Everything that was acknowledged is saved.');
    process.exit(1);
  }, STOP_WITHIN_MS).unref();

  await running.stop();
  log.print('Stopped.');
}
