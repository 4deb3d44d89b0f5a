import { Module } from '@nestjs/common';
import { BackupStateRepository } from './backup-state.repository';
import { BackupController } from './backup.controller';
import { BackupService } from './backup.service';

/** Says how the backups are doing. */
@Module({
  controllers: [BackupController],
  providers: [BackupStateRepository, BackupService],
})
export class BackupsModule {}
