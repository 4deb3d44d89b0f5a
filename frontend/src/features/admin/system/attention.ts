import type { BackupStatus, EmbeddingModelStatus, ServiceStatus } from '@academy/api-types';
import { formatQuantity } from '../../../shared/numbers/format';
import type { AttentionItem } from '../shell/admin-feature';
import { countFailingJobs, isBackupOverdue, isBehind } from './health';

export function checkService({ name, replicas, workload }: ServiceStatus): AttentionItem[] {
  if (!workload) {
    return [
      {
        severity: 'critical',
        title: `The ${name} service is ${replicas === 0 ? 'down' : 'not answering'}`,
        detail: 'What depends on it does not work until it is back.',
      },
    ];
  }

  const items: AttentionItem[] = [];
  const failingJobs = countFailingJobs(workload);
  if (workload.parked > 0) {
    items.push({
      severity: 'critical',
      title: `${formatQuantity(workload.parked, 'parked event')} in ${name}`,
      detail: 'Later events wait until you mend the cause and retry.',
    });
  }
  if (workload.failed > 0) {
    items.push({
      severity: 'warning',
      title: `Failed mail and jobs in ${name}`,
      detail: `${formatQuantity(workload.failed, 'job')} will not be tried again until you ask.`,
    });
  }
  if (failingJobs > 0) {
    items.push({
      severity: 'warning',
      title: `${formatQuantity(failingJobs, 'failing job')} in ${name}`,
      detail: 'Usually mail cannot be sent, or Stripe reached. The academy keeps trying.',
    });
  }
  if (isBehind(workload)) {
    items.push({
      severity: 'warning',
      title: `The ${name} service is behind`,
      detail: 'Events have waited for over a minute.',
    });
  }
  return items;
}

export function checkBackups(status: BackupStatus): AttentionItem[] {
  const items: AttentionItem[] = [];
  if (status.kept > 0 && status.backupError) {
    items.push({
      severity: 'critical',
      title: 'The last backup failed',
      detail: status.backupError,
    });
  }
  if (isBackupOverdue(status)) {
    items.push({
      severity: 'warning',
      title: 'The daily backup is overdue',
      detail: 'The newest backup is more than a day old.',
    });
  }
  if (status.journalError) {
    items.push({
      severity: 'critical',
      title: 'The backup journal cannot be written',
      detail: 'Until it can, a restore could undo recent erasures.',
    });
  }
  return items;
}

export function checkEmbeddingModel({ failure }: EmbeddingModelStatus): AttentionItem[] {
  const title = 'The mentor searches by words alone';
  return failure ? [{ severity: 'info', title, detail: failure.reason }] : [];
}

/** The server lists a week's failures, newest first, and nothing marks them as dealt with. */
export function checkRecentFailures(
  title: string,
  failures: { reason: string }[],
): AttentionItem[] {
  const [latest] = failures;
  return latest ? [{ severity: 'info', title, detail: latest.reason }] : [];
}
