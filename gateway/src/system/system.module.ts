import { Module } from '@nestjs/common';
import { AdminBackupsController } from './admin-backups.controller';
import { AdminSystemController } from './admin-system.controller';

@Module({
  controllers: [AdminBackupsController, AdminSystemController],
})
export class SystemModule {}
