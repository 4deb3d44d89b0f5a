import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { BackupService } from './backup.service';

@Controller()
export class BackupController {
  constructor(private readonly backups: BackupService) {}

  @HandleCall('admin.backup-status')
  getStatus() {
    return this.backups.getStatus();
  }
}
