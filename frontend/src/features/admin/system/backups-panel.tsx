import type { BackupStatus } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import { formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import { DateTime } from '../ui/date-time';
import { QueryResult } from '../ui/query-result';
import { isBackupOverdue } from './health';
import { backupsQuery } from './queries';

const REFRESH_MS = 30_000;
const HOUR_SECONDS = 3600;

export function BackupsPanel() {
  const status = useQuery({ ...backupsQuery, refetchInterval: REFRESH_MS });

  return (
    <Panel title="Backups">
      <QueryResult load={status} what="the backups">
        {(backups) => <Backups status={backups} />}
      </QueryResult>
    </Panel>
  );
}

function Backups({ status }: { status: BackupStatus }) {
  const { folder, kept, lastBackupAt, ageSeconds, backupError, journalError } = status;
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
      {isBackupOverdue(status) && (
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
            Last backup: {formatAge(ageSeconds)} · <DateTime at={lastBackupAt} />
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

function formatAge(seconds: number): string {
  const hours = Math.floor(seconds / HOUR_SECONDS);
  if (seconds < 60) return 'just now';
  if (hours === 0) return `${formatQuantity(Math.floor(seconds / 60), 'minute')} ago`;
  if (hours < 48) return `${formatQuantity(hours, 'hour')} ago`;
  return `${formatQuantity(Math.floor(hours / 24), 'day')} ago`;
}
