import { Module } from '@nestjs/common';
import { FileModule } from '../files/file.module';
import { AbandonedUploadJob } from './abandoned-upload.job';
import { UploadPieceRepository } from './upload-piece.repository';
import { UploadPieceService } from './upload-piece.service';
import { UploadController } from './upload.controller';
import { UploadService } from './upload.service';

@Module({
  imports: [FileModule],
  controllers: [UploadController],
  providers: [UploadService, UploadPieceService, UploadPieceRepository, AbandonedUploadJob],
  exports: [UploadPieceService],
})
export class UploadModule {}
