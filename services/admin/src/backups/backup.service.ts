import type { BackupStatus } from '@academy/contracts';
import { Clock, SECOND, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { BackupStateRepository } from './backup-state.repository';

@Injectable()
export class BackupService {
  constructor(
    private readonly state: BackupStateRepository,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async getStatus(): Promise<BackupStatus> {
    const { lastBackupAt, backupError, journalError } = await this.state.get();
    const age = lastBackupAt && this.clock.now().getTime() - lastBackupAt.getTime();
    return {
      folder: this.settings.backupFolder,
      kept: this.settings.BACKUPS_KEPT,
      lastBackupAt: lastBackupAt?.toISOString() ?? null,
      ageSeconds: age === null ? null : Math.max(0, Math.floor(age / SECOND)),
      backupError,
      journalError,
    };
  }
}
