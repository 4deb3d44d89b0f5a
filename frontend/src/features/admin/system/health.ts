import type { BackupStatus, Workload } from '@academy/api-types';

const BEHIND_SECONDS = 60;
/** A day, and time for a retry. */
const OVERDUE_SECONDS = 26 * 3600;

export function countFailingJobs({ failingJobs }: Workload): number {
  return failingJobs.reduce((sum, { count }) => sum + count, 0);
}

export function isBehind({ lagSeconds }: Workload): boolean {
  return Math.max(lagSeconds.outbox, lagSeconds.inbox) >= BEHIND_SECONDS;
}

export function isBackupOverdue({ kept, backupError, ageSeconds }: BackupStatus): boolean {
  return kept > 0 && !backupError && (ageSeconds ?? 0) > OVERDUE_SECONDS;
}
