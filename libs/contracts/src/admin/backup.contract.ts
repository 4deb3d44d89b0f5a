import type { Call } from '../call';

/** `GET /api/admin/system/backups`. */
export interface BackupStatus {
  folder: string;
  /** How many daily backups are kept. With 0, none is made. */
  kept: number;
  lastBackupAt: string | null;
  ageSeconds: number | null;
  /** Why the last try failed, if it did. */
  backupError: string | null;
  /** Why the journal cannot be written, while it cannot. */
  journalError: string | null;
}

declare module '../call' {
  interface Calls {
    'admin.backup-status': Call<null, BackupStatus>;
  }
}
