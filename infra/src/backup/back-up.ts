import { connectToRead, isFolderInUse, type Log, type Settings } from '@academy/platform';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SERVICES } from '../services';
import { dump } from './dump';
import { writeNewFile } from './new-file';

export function backUp(file: string, settings: Settings, log: Log): Promise<void> {
  return writeNewFile(file, async (write) => {
    await waitForOtherBackup(settings, log);
    const connections = await connectToRead(settings, log);
    await dump(connections.pool, SERVICES, write).finally(() => connections.close());
  });
}

/** An embedded academy has one backup at a time, and the daily one must not fail an operator's own. */
async function waitForOtherBackup({ DATABASE_URL, DATA_DIR }: Settings, log: Log): Promise<void> {
  const isBusy = () => !DATABASE_URL && isFolderInUse(resolve(DATA_DIR, 'copies'));
  if (isBusy()) log.print('Waiting for another backup to finish...');
  while (isBusy()) await sleep(200);
}
