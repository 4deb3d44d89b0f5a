import { Module } from '@nestjs/common';
import { CourseModule } from '../courses/course.module';
import { FileModule } from '../files/file.module';
import { ModulesModule } from '../modules/modules.module';
import { ResourceModule } from '../resources/resource.module';
import { UploadModule } from '../uploads/upload.module';
import { ArchiveController } from './archive.controller';
import { CourseCopyService } from './course-copy.service';
import { CourseExportService } from './course-export.service';
import { CourseImportService } from './course-import.service';
import { ItemIdRepository } from './item-id.repository';
import { ItemIdService } from './item-id.service';
import { StagedImportJob } from './staged-import.job';
import { StagedImportRepository } from './staged-import.repository';
import { StagedImportService } from './staged-import.service';

@Module({
  imports: [CourseModule, FileModule, ModulesModule, ResourceModule, UploadModule],
  controllers: [ArchiveController],
  providers: [
    CourseCopyService,
    CourseExportService,
    CourseImportService,
    ItemIdService,
    ItemIdRepository,
    StagedImportService,
    StagedImportRepository,
    StagedImportJob,
  ],
})
export class ArchiveModule {}
