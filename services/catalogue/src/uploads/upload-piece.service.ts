import { PIECE_BYTES, Refusal, type InputOf, type RequestContext } from '@academy/contracts';
import { Clock, HOUR, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { UploadPieceRepository } from './upload-piece.repository';

const uploadGone = () =>
  new Refusal(404, 'upload_gone', 'The file is no longer here, or not all of it. Send it again.');

/** Pieces are kept under an id that is their sender's alone, so nobody reaches another's upload. */
const toStoredId = (uploadId: string, { actor }: RequestContext) =>
  createHash('sha256').update(`${actor?.id} ${uploadId}`).digest('hex').slice(0, 32);

/**
 * The pieces of a file that is being uploaded. They wait in a table, since each may come to another
 * replica. All but the last have `PIECE_BYTES`.
 */
@Injectable()
export class UploadPieceService {
  constructor(
    private readonly repository: UploadPieceRepository,
    private readonly clock: Clock,
  ) {}

  /** A piece may be sent again, if its sender never heard that it had arrived. */
  add(
    { uploadId, position, base64 }: InputOf<'catalogue.upload-piece'>,
    context: RequestContext,
  ): Promise<void> {
    const bytes = Buffer.from(base64, 'base64');
    return this.repository.save(toStoredId(uploadId, context), position, bytes, this.clock.now());
  }

  /** The file, to be read in any order. It counts as abandoned an hour after the last read. */
  async open(uploadId: string, context: RequestContext) {
    const storedId = toStoredId(uploadId, context);
    const extent = await this.repository.findExtent(storedId);
    const size = extent?.size;
    if (!size || size !== extent.end) throw uploadGone();

    let touchedAt = -Infinity;
    const read = async (start: number, length: number) => {
      const now = this.clock.now();
      if (now.getTime() - touchedAt > MINUTE) {
        await this.repository.touch(storedId, now);
        touchedAt = now.getTime();
      }
      return this.readRange(storedId, start, Math.min(size, start + length));
    };
    return { size, read };
  }

  discard(uploadId: string, context: RequestContext): Promise<void> {
    return this.repository.deleteByUpload(toStoredId(uploadId, context));
  }

  async discardAbandoned(): Promise<void> {
    const storedIds = await this.repository.listIdleSince(this.clock.after(-HOUR));
    for (const storedId of storedIds) await this.repository.deleteByUpload(storedId);
  }

  private async readRange(storedId: string, start: number, end: number): Promise<Buffer> {
    const range = Buffer.alloc(Math.max(0, end - start));
    let position = start;
    while (position < end) {
      const offset = position % PIECE_BYTES;
      const length = Math.min(PIECE_BYTES, end - position);
      const bytes = await this.repository.findBytes(storedId, position - offset, {
        offset,
        length,
      });
      if (!bytes?.length) throw uploadGone();
      position += bytes.copy(range, position - start);
    }
    return range;
  }
}
