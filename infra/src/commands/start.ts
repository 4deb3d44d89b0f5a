import { environment, mailFolder, readSettings, SECOND } from '@academy/platform';
import { resolve } from 'node:path';
import { startAcademy } from '../start-academy';

const STOP_WITHIN_MS = 25 * SECOND;

export async function start(): Promise<void> {
  const given = readSettings(environment());
  console.log('Starting the academy...');
  const stopAsked = untilSignal();
  const academy = await startAcademy(given);

  const { settings } = academy;
  if (!settings.DATABASE_URL) console.log(`Data is kept in ${resolve(settings.DATA_DIR)}`);
  if (!settings.SMTP_URL)
    console.log(`With no SMTP_URL, mail is written to ${mailFolder(settings)}`);
  console.log(`\nAI Business Academy is ready at ${settings.address}\n`);

  await stopAsked;
  await academy.stop();
  console.log('Stopped.');
}

/** Later signals change nothing: npm passes Ctrl-C on, so one key press arrives twice. */
function untilSignal(): Promise<void> {
  return new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  }).then(() => {
    console.log('\nStopping...');
    setTimeout(() => {
      console.error('It did not stop in time. Everything that was acknowledged is saved.');
      process.exit(1);
    }, STOP_WITHIN_MS).unref();
  });
}
