import type { BackupStatus } from '@academy/contracts';
import { HandleCall, Clock, SECOND, Settings } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { BackupStateRepository } from './backup-state.repository';

@Controller()
export class BackupsController {
  constructor(
    private readonly state: BackupStateRepository,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  @HandleCall('admin.backup-status')
  async status(): Promise<BackupStatus> {
    const { lastBackupAt, backupError, journalError } = await this.state.read();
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
