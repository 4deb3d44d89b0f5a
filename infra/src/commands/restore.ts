import { readEnvironment, Log, readSettings } from '@academy/platform';
import { resolve } from 'node:path';
import { restoreBackup } from '../backup/restore-backup';

export async function restore(name: string): Promise<void> {
  const settings = readSettings(readEnvironment());

  console.log('Restoring...');
  const { madeAt, events, leftOut, report } = await restoreBackup(
    resolve(name),
    settings,
    Log.create(settings),
  );
  if (leftOut.length > 0)
    console.log(`Left out, as no migration makes them: ${leftOut.join(', ')}`);
  console.log(`Restored the academy as it was at ${madeAt}.

${report.join('\n')}

When you start it, it replays its ${events} events and checks its orders with Stripe, if it has any there.`);
}
