import { Module } from '@nestjs/common';
import { AdminUploadsController } from './admin-uploads.controller';
import { FilesService } from './files.service';
import { PublicFilesController } from './public-files.controller';
import { UploadsService } from './uploads.service';

@Module({
  controllers: [PublicFilesController, AdminUploadsController],
  providers: [FilesService, UploadsService],
  exports: [FilesService, UploadsService],
})
export class FilesModule {}
