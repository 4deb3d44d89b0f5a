import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { FileService, toFileUser } from './file.service';

@Controller()
export class FileController {
  constructor(private readonly files: FileService) {}

  @HandleCall('catalogue.file')
  readPiece({ input }: CallRequest<'catalogue.file'>) {
    return this.files.readPiece(input, input.offset);
  }

  @HandleCall('catalogue.find-file')
  findOwner(request: CallRequest<'catalogue.find-file'>) {
    const { fileId, permitted } = request.input;
    return this.files.getOwner(fileId, toFileUser(request, permitted));
  }
}
