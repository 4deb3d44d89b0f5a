import { JobQueue, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { UploadPieceService } from './upload-piece.service';

@Injectable()
export class AbandonedUploadJob {
  constructor(jobs: JobQueue, pieces: UploadPieceService) {
    jobs.every(5 * MINUTE, 'drop-abandoned-uploads', () => pieces.discardAbandoned());
  }
}
