import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { UploadPieceService } from './upload-piece.service';
import { UploadService } from './upload.service';

@Controller()
export class UploadController {
  constructor(
    private readonly pieces: UploadPieceService,
    private readonly uploads: UploadService,
  ) {}

  @HandleCall('catalogue.upload-piece')
  addPiece(request: CallRequest<'catalogue.upload-piece'>) {
    return this.pieces.add(request.input, request);
  }

  @HandleCall('catalogue.discard-upload')
  discard(request: CallRequest<'catalogue.discard-upload'>) {
    return this.pieces.discard(request.input.uploadId, request);
  }

  @HandleCall('catalogue.finish-upload')
  finish(request: CallRequest<'catalogue.finish-upload'>) {
    return this.uploads.finish(request.input, request);
  }
}
