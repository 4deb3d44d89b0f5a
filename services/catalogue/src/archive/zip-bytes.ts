import { UnreadableFileError } from '@academy/platform';
import yauzl from 'yauzl';

/** An archive that is read a part at a time, wherever it is kept. */
export interface StoredBytes {
  size: number;
  /** Gives fewer bytes only at the end. */
  read(start: number, length: number): Promise<Buffer>;
}

/** A ZIP's records are tiny and follow each other, so one read serves many. */
const READ_AHEAD = 64 * 1024;

/** Lets yauzl read stored bytes. */
export class ZipBytes extends yauzl.RandomAccessReader {
  private ahead: { start: number; bytes: Buffer } = { start: 0, bytes: Buffer.alloc(0) };
  private readonly storeErrors = new Set<unknown>();

  constructor(private readonly stored: StoredBytes) {
    super();
  }

  async slice(start: number, length: number): Promise<Buffer> {
    if (start >= this.stored.size) return Buffer.alloc(0);
    const { ahead } = this;
    const offset = start - ahead.start;
    if (offset >= 0 && offset + length <= ahead.bytes.length) {
      return ahead.bytes.subarray(offset, offset + length);
    }

    try {
      const bytes = await this.stored.read(start, Math.max(length, READ_AHEAD));
      if (length <= READ_AHEAD) this.ahead = { start, bytes };
      return bytes.subarray(0, length);
    } catch (error) {
      this.storeErrors.add(error);
      throw error;
    }
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    this.slice(position, length)
      .then((bytes) => {
        done(null, bytes.copy(buffer, offset));
      })
      .catch(done);
  }

  /** Reports an error as damage to the archive, unless it was the store that failed. */
  toReadError(error: unknown, message: string): unknown {
    const isKnown = error instanceof UnreadableFileError || this.storeErrors.has(error);
    return isKnown ? error : new UnreadableFileError(null, message);
  }
}
