import { ColumnMatchRepository } from '@academy/platform';
import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { InvitationModule } from '../invitations/invitation.module';
import { ImportBatchService } from './import-batch.service';
import { ImportThrottleService } from './import-throttle.service';
import { LearnerImportController } from './learner-import.controller';
import { LearnerImportEraser } from './learner-import.eraser';
import { LearnerImportExporter } from './learner-import.exporter';
import { LearnerImportRecovery } from './learner-import.recovery';
import { LearnerImportRepository } from './learner-import.repository';
import { LearnerImportService } from './learner-import.service';
import { LearnerImportWorker } from './learner-import.worker';

@Module({
  imports: [AccountModule, InvitationModule],
  controllers: [LearnerImportController],
  providers: [
    ColumnMatchRepository,
    ImportBatchService,
    ImportThrottleService,
    LearnerImportEraser,
    LearnerImportExporter,
    LearnerImportRecovery,
    LearnerImportRepository,
    LearnerImportService,
    LearnerImportWorker,
  ],
  exports: [LearnerImportRecovery],
})
export class LearnerImportModule {}
