import { Module } from '@nestjs/common';
import { FileModule } from '../files/file.module';
import { ModulesModule } from '../modules/modules.module';
import { ResourceModule } from '../resources/resource.module';
import { UploadModule } from '../uploads/upload.module';
import { ArchiveController } from './archive.controller';
import { CourseExportService } from './course-export.service';
import { CourseImportService } from './course-import.service';
import { StagedImportJob } from './staged-import.job';
import { StagedImportRepository } from './staged-import.repository';
import { StagedImportService } from './staged-import.service';

@Module({
  imports: [FileModule, ModulesModule, ResourceModule, UploadModule],
  controllers: [ArchiveController],
  providers: [
    CourseExportService,
    CourseImportService,
    StagedImportService,
    StagedImportRepository,
    StagedImportJob,
  ],
})
export class ArchiveModule {}
