import { PUBLIC_FILES, type CallRequest, type FileUploaded } from '@academy/contracts';
import { EventStore, type Decider } from '@academy/event-sourcing';
import { HandleCall, Clock, Database, HOUR } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { Files } from '../files/file.service';
import { identify } from '../files/formats';
import { publicLink, UNCLAIMED, uploadLink } from '../files/links';
import { Pieces } from './upload-piece.service';

/** Long enough for work that was left unsaved over a holiday. */
const UNCLAIMED_MS = 30 * 24 * HOUR;

const upload: Decider<null, FileUploaded['data'], FileUploaded> = {
  initial: null,
  decide: (data) => [{ type: 'academy.catalogue.file-uploaded.v1', data }],
  evolve: () => null,
};

@Controller()
export class UploadsController {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly files: Files,
    private readonly pieces: Pieces,
    private readonly clock: Clock,
  ) {}

  @HandleCall('catalogue.upload-piece')
  receive({ input }: CallRequest<'catalogue.upload-piece'>) {
    return this.pieces.add(input);
  }

  @HandleCall('catalogue.discard-upload')
  discard({ input }: CallRequest<'catalogue.discard-upload'>) {
    return this.pieces.discard(input.uploadId);
  }

  @HandleCall('catalogue.finish-upload')
  async finish(request: CallRequest<'catalogue.finish-upload'>) {
    const { uploadId, purpose } = request.input;
    const sent = await this.pieces.open(uploadId);
    const bytes = await sent.read(0, sent.size);
    const id = createHash('sha256').update(bytes).digest('hex');
    const file = { id, size: bytes.length, ...(await identify(bytes, request.input)) };
    const isPublic = purpose === 'logo' || purpose === 'artwork';

    await this.db.transaction(async () => {
      const stream = { name: `upload-${uploadId}`, decider: upload, owner: uploadId };
      const { type, size } = file;
      await this.store.execute(stream, { fileId: id, purpose, type, size }, request);
      await this.dropUnclaimed();
      const owner = isPublic ? PUBLIC_FILES : UNCLAIMED;
      const read = () => Promise.resolve(bytes);
      await this.files.keep({ ...file, owner, read }, this.clock.now());
    });
    return { ...file, url: isPublic ? publicLink(id) : uploadLink(id) };
  }

  private async dropUnclaimed(): Promise<void> {
    await this.db.query('delete from catalogue.files where owner = $1 and uploaded_at < $2', [
      UNCLAIMED,
      this.clock.after(-UNCLAIMED_MS),
    ]);
  }
}
