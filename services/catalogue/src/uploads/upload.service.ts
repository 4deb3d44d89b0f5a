import { PUBLIC_FILES, type InputOf, type RequestContext, type Upload } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { FileService } from '../files/file.service';
import { identify } from '../files/formats';
import { publicLink, uploadLink, uploadOwner } from '../files/links';
import { UploadPieceService } from './upload-piece.service';
import { uploadStream } from './upload.decider';

@Injectable()
export class UploadService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly files: FileService,
    private readonly pieces: UploadPieceService,
    private readonly clock: Clock,
  ) {}

  /** Joins the pieces, checks what they are, and stores them as a file. */
  async finish(
    input: InputOf<'catalogue.finish-upload'>,
    context: RequestContext,
  ): Promise<Upload> {
    const { uploadId, purpose } = input;
    const received = await this.pieces.open(uploadId, context);
    const bytes = await received.read(0, received.size);
    const id = createHash('sha256').update(bytes).digest('hex');
    const size = bytes.length;
    const { type, name } = await identify(bytes, input);
    const isPublic = purpose === 'logo' || purpose === 'artwork';
    const owner = isPublic ? PUBLIC_FILES : uploadOwner(context);
    const read = () => Promise.resolve(bytes);

    await this.db.transaction(async () => {
      await this.store.execute(
        uploadStream(uploadId),
        { fileId: id, purpose, type, size },
        context,
      );
      await this.files.deleteExpiredUploads();
      await this.files.save({ id, size, type, name, owner, read }, this.clock.now());
    });
    return { id, size, type, name, url: isPublic ? publicLink(id) : uploadLink(id) };
  }
}
