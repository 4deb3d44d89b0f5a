import type { BackupStatus } from '@academy/contracts';
import { Alert } from 'antd';
import { formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { When } from '../ui/date-time';

const REFRESH_MS = 30_000;
const HOUR_SECONDS = 3600;
/** A day, and time for a retry. */
const OVERDUE_SECONDS = 26 * HOUR_SECONDS;

export function BackupsPanel() {
  const status = useRead<BackupStatus>('system/backups', {}, REFRESH_MS);

  return (
    <Panel title="Backups">
      <Read load={status} what="the backups">
        {(backups) => <Backups {...backups} />}
      </Read>
    </Panel>
  );
}

function Backups({ folder, kept, lastBackupAt, ageSeconds, ...errors }: BackupStatus) {
  const { backupError, journalError } = errors;
  const isOn = kept > 0;

  return (
    <div className="grid grid-cols-1 gap-3 wrap-anywhere">
      {isOn && backupError && (
        <Alert
          type="error"
          showIcon
          title="The last backup failed. It is tried again every hour."
          description={backupError}
        />
      )}
      {isOn && !backupError && (ageSeconds ?? 0) > OVERDUE_SECONDS && (
        <Alert type="warning" showIcon title="The daily backup is overdue." />
      )}
      {journalError && (
        <Alert
          type="error"
          showIcon
          title="Until the journal can be written, a restore could undo recent erasures."
          description={journalError}
        />
      )}
      <p className="font-medium">
        {lastBackupAt && ageSeconds !== null ? (
          <>
            Last backup: {ageInWords(ageSeconds)} · <When at={lastBackupAt} />
          </>
        ) : (
          'No backup has been made yet.'
        )}
      </p>
      <p className="text-muted">
        {isOn
          ? `The academy makes a backup every day, and keeps the newest ${kept} in ${folder}. Copy that folder to another machine.`
          : 'Daily backups are off, because BACKUPS_KEPT is 0.'}
      </p>
    </div>
  );
}

function ageInWords(seconds: number): string {
  const hours = Math.floor(seconds / HOUR_SECONDS);
  if (seconds < 60) return 'just now';
  if (hours === 0) return `${formatQuantity(Math.floor(seconds / 60), 'minute')} ago`;
  if (hours < 48) return `${formatQuantity(hours, 'hour')} ago`;
  return `${formatQuantity(Math.floor(hours / 24), 'day')} ago`;
}
