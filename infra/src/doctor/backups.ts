import { HOUR, MINUTE, type Settings } from '@academy/platform';
import { accessSync, constants, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dailyFilesIn, failureFileIn } from '../backup/daily/backup-files';
import { fault, ok, warning, type Check, type Finding } from './check';
import { nearestThatExists } from './machine';

/** A day, and time for a retry. */
const OVERDUE_MS = 26 * HOUR;

export const backups: Check = {
  subject: 'Backups',
  reads: ['BACKUP_DIR', 'BACKUPS_KEPT', 'DATA_DIR'],
  remedy: 'Let this user write there, or set another BACKUP_DIR.',
  async run(settings) {
    const nearest = nearestThatExists(settings.backupFolder);
    if (!statSync(nearest).isDirectory()) {
      return [fault(`${nearest} is not a folder.`, 'Set another BACKUP_DIR.')];
    }
    accessSync(nearest, constants.R_OK | constants.W_OK | constants.X_OK);
    if (settings.BACKUPS_KEPT === 0) return [ok('Daily backups are off, as BACKUPS_KEPT is 0.')];

    const failure = await readFile(failureFileIn(settings.backupFolder), 'utf8').catch(() => '');
    const remedy = 'Mend that. The academy tries again every hour.';
    return [
      await lastBackup(settings),
      ...(failure ? [fault(`The last try failed: ${failure.trim()}`, remedy)] : []),
    ];
  },
};

async function lastBackup({ backupFolder }: Settings): Promise<Finding> {
  const last = (await dailyFilesIn(backupFolder)).find(({ isWhole }) => isWhole);
  if (!last) return ok(`None yet. A running academy makes one a day, in ${backupFolder}`);

  const age = Math.max(0, Date.now() - last.time.getTime());
  const text = `The last is ${inWords(age)} old: ${last.path}`;
  return age > OVERDUE_MS
    ? warning(text, 'Start the academy, or run: academy backup <file>')
    : ok(text);
}

function inWords(milliseconds: number): string {
  const hours = Math.floor(milliseconds / HOUR);
  const spell = (count: number, unit: string) =>
    count.toLocaleString('en-US', { style: 'unit', unit, unitDisplay: 'long' });
  if (hours === 0) return spell(Math.floor(milliseconds / MINUTE), 'minute');
  return hours < 48 ? spell(hours, 'hour') : spell(Math.floor(hours / 24), 'day');
}
