import { readEnvironment, Log, readSettings } from '@academy/platform';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { backUp } from '../backup/back-up';
import { untilSignal } from '../signals';

export async function backup(name: string): Promise<void> {
  const settings = readSettings(readEnvironment());
  const file = resolve(name);
  // An exit removes the unfinished file, where a signal would leave it.
  void untilSignal().then(() => process.exit(1));
  // A daily backup that outlived its academy could hold the data folder against the next start.
  process.once('disconnect', () => process.exit(1)).channel?.unref();

  console.log('Backing up...');
  await backUp(file, settings, Log.create(settings));
  const megabytes = Math.max(0.1, statSync(file).size / 1e6).toFixed(1);
  console.log(`Saved ${file} (${megabytes} MB). It holds personal data and secrets: guard it.`);
}
