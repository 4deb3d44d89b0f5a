import { PIECE_BYTES, Refusal, type InputOf } from '@academy/contracts';
import { Clock, HOUR, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { UploadPieceRepository } from './upload-piece.repository';

const uploadGone = () =>
  new Refusal(404, 'upload_gone', 'The file is no longer here, or not all of it. Send it again.');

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
  add({ uploadId, position, base64 }: InputOf<'catalogue.upload-piece'>): Promise<void> {
    const bytes = Buffer.from(base64, 'base64');
    return this.repository.save(uploadId, position, bytes, this.clock.now());
  }

  /** The file, to be read in any order. It counts as abandoned an hour after the last read. */
  async open(uploadId: string) {
    const extent = await this.repository.findExtent(uploadId);
    const size = extent?.size;
    if (!size || size !== extent.end) throw uploadGone();

    let touchedAt = -Infinity;
    const read = async (start: number, length: number) => {
      const now = this.clock.now();
      if (now.getTime() - touchedAt > MINUTE) {
        await this.repository.touch(uploadId, now);
        touchedAt = now.getTime();
      }
      return this.readRange(uploadId, start, Math.min(size, start + length));
    };
    return { size, read };
  }

  discard(uploadId: string): Promise<void> {
    return this.repository.deleteByUpload(uploadId);
  }

  async discardAbandoned(): Promise<void> {
    const uploadIds = await this.repository.listIdleSince(this.clock.after(-HOUR));
    for (const uploadId of uploadIds) await this.discard(uploadId);
  }

  private async readRange(uploadId: string, start: number, end: number): Promise<Buffer> {
    const range = Buffer.alloc(Math.max(0, end - start));
    let position = start;
    while (position < end) {
      const offset = position % PIECE_BYTES;
      const length = Math.min(PIECE_BYTES, end - position);
      const bytes = await this.repository.findBytes(uploadId, position - offset, {
        offset,
        length,
      });
      if (!bytes?.length) throw uploadGone();
      position += bytes.copy(range, position - start);
    }
    return range;
  }
}
