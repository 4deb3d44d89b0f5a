import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

interface BackupState {
  lastBackupAt: Date | null;
  backupError: string | null;
  journalError: string | null;
}

/** Reads what the process that makes the backups has noted. */
@Injectable()
export class BackupStateRepository {
  constructor(private readonly db: Database) {}

  async get(): Promise<BackupState> {
    const [state] = await this.db.query<BackupState>(
      `select last_backup_at as "lastBackupAt", backup_error as "backupError",
         journal_error as "journalError"
       from admin.backup_state`,
    );
    if (!state) throw new Error('A migration makes the one row of backup_state');
    return state;
  }
}
