import { notFound, PIECE_BYTES, type CallRequest } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Files } from './file.service';

@Controller()
export class FilesController {
  constructor(
    private readonly db: Database,
    private readonly files: Files,
  ) {}

  @HandleCall('catalogue.file')
  async read({ input: { owner, fileId, offset } }: CallRequest<'catalogue.file'>) {
    const [piece] = await this.db.query<{ type: string; size: number; base64: string }>(
      `select type, octet_length(bytes) as size,
         encode(substring(bytes from $3::int + 1 for $4::int), 'base64') as base64
       from catalogue.files where owner = $1 and id = $2`,
      [owner, fileId, offset, PIECE_BYTES],
    );
    if (!piece) throw notFound('File');
    return piece;
  }

  @HandleCall('catalogue.find-file')
  async find({ input }: CallRequest<'catalogue.find-file'>) {
    const file = await this.files.find(input.fileId);
    if (!file) throw notFound('File');
    return { owner: file.owner };
  }
}
