import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { FileService } from './file.service';

@Controller()
export class FileController {
  constructor(private readonly files: FileService) {}

  @HandleCall('catalogue.file')
  readPiece({ input }: CallRequest<'catalogue.file'>) {
    return this.files.readPiece(input, input.offset);
  }

  @HandleCall('catalogue.find-file')
  findOwner({ input }: CallRequest<'catalogue.find-file'>) {
    return this.files.getOwner(input.fileId);
  }
}
