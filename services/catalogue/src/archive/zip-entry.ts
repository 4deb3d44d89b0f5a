import { UnreadableFileError } from '@academy/platform';
import { promisify } from 'node:util';
import { crc32, inflateRaw } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import type { SourceFile } from '../course-files/folder';
import type { ZipBytes } from './zip-bytes';
import { decodePaths } from './zip-names';

const STORED = 0;
const DEFLATED = 8;
const OTHER_METHODS: Partial<Record<number, string>> = {
  9: 'Deflate64',
  12: 'BZip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};
const SYMBOLIC_LINK = 0o12;

export const HAS_PASSWORD = 'It is protected by a password. Zip the course again without one.';
const DAMAGED = 'The file is damaged in the archive. Zip it again.';

function findReadProblem(entry: Entry): string | undefined {
  const { compressionMethod: method, compressedSize, uncompressedSize } = entry;
  if (entry.isEncrypted()) return HAS_PASSWORD;
  if (method !== STORED && method !== DEFLATED) {
    const name = OTHER_METHODS[method] ?? `method ${method}`;
    return `It is compressed with ${name}. Zip the course again with Deflate, or with no compression.`;
  }
  if (entry.externalFileAttributes >>> 28 === SYMBOLIC_LINK) {
    return 'It is a link to another file. Put the file itself in the archive.';
  }
  // No compression makes a file this much larger, and reading it would take that much memory.
  return compressedSize > 2 * uncompressedSize + 1024 ? DAMAGED : undefined;
}

/** A file in a ZIP. It keeps only what reading needs, since an archive may have very many. */
export class ZipEntry implements SourceFile {
  readonly path: string;
  readonly otherSpellings?: string[];
  readonly size: number;
  private readonly readProblem?: string;
  private readonly isDeflated: boolean;
  private readonly checksum: number;
  private readonly place: Pick<Entry, 'relativeOffsetOfLocalHeader' | 'compressedSize'>;

  constructor(
    entry: Entry,
    private readonly zip: ZipFile,
    private readonly bytes: ZipBytes,
  ) {
    const { path, otherSpellings } = decodePaths(entry);
    const { relativeOffsetOfLocalHeader, compressedSize } = entry;
    this.path = path;
    this.otherSpellings = otherSpellings;
    this.size = entry.uncompressedSize;
    this.readProblem = findReadProblem(entry);
    this.isDeflated = entry.compressionMethod === DEFLATED;
    this.checksum = entry.crc32;
    this.place = { relativeOffsetOfLocalHeader, compressedSize };
  }

  async read(): Promise<Buffer> {
    if (this.readProblem) throw new UnreadableFileError(null, this.readProblem);
    const content = await this.unpack().catch((error: unknown) => {
      throw this.bytes.toReadError(error, DAMAGED);
    });
    if (content.length !== this.size || crc32(content) !== this.checksum) {
      throw new UnreadableFileError(null, `Its checksum is wrong. ${DAMAGED}`);
    }
    return content;
  }

  /** Never to more than the size that it declares, which the caller has seen. */
  private async unpack(): Promise<Buffer> {
    const { place } = this;
    const header = await this.zip.readLocalFileHeaderPromise(place as Entry, { minimal: true });
    const packed = await this.bytes.slice(header.fileDataStart, place.compressedSize);
    if (!this.isDeflated) return packed;

    const chunkSize = Math.max(64, Math.min(this.size + 1, 1024 * 1024));
    return promisify(inflateRaw)(packed, { maxOutputLength: this.size + 1, chunkSize });
  }
}
