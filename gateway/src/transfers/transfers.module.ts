import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CourseModule } from '../course/course.module';
import { FilesModule } from '../files/files.module';
import { ResourcesModule } from '../resources/resources.module';
import { AdminArchivesController } from './admin-archives.controller';
import { AdminTransfersController } from './admin-transfers.controller';
import { CourseArchiveService } from './course-archive.service';
import { LearnerImportService } from './learner-import.service';

@Module({
  imports: [AccountsModule, CourseModule, FilesModule, ResourcesModule],
  controllers: [AdminArchivesController, AdminTransfersController],
  providers: [CourseArchiveService, LearnerImportService],
})
export class TransfersModule {}
