import type { CourseImport } from '@academy/api-types';
import { hasCode } from '../../../shared/api/errors';
import {
  discardArchive,
  importArchive,
  sendArchivePart,
  sendFirstArchivePart,
  type ArchiveImportOptions,
} from './queries';
import type { Encoding } from './read-options';

/** Small enough for any proxy, and to be sent again when a connection drops. */
const PART_BYTES = 4 * 1024 * 1024;

/** The course that an archive goes into. */
export type ImportTarget = Pick<ArchiveImportOptions, 'courseId' | 'newCourse'>;

/** One chosen archive. It is sent once, in parts, and then previewed and applied by its id. */
export class ArchiveUpload {
  private id?: string;
  private sent = 0;
  private isApplying = false;
  private isDiscarded = false;

  constructor(
    readonly file: File,
    private readonly target: ImportTarget,
    private readonly onProgress: (percent: number) => void,
  ) {}

  /** After a failure it goes on from the last part that arrived. */
  async preview(encoding?: Encoding): Promise<CourseImport> {
    while (this.sent < this.file.size) {
      await this.sendPart();
      if (this.isDiscarded) {
        this.discard();
        throw new Error('Another file was chosen, or the dialog was closed');
      }
      this.onProgress(Math.floor((100 * this.sent) / this.file.size));
    }
    return this.import({ encoding });
  }

  async apply(encoding?: Encoding): Promise<CourseImport> {
    this.isApplying = true;
    try {
      const report = await this.import({ encoding, apply: true });
      this.id = undefined;
      return report;
    } finally {
      this.isApplying = false;
    }
  }

  /** An import that has begun is left to finish. The server drops what it is not told to. */
  discard(): void {
    this.isDiscarded = true;
    if (this.id && !this.isApplying) discardArchive(this.id).catch(() => undefined);
  }

  private async sendPart(): Promise<void> {
    const part = this.file.slice(this.sent, this.sent + PART_BYTES);
    if (this.id) await sendArchivePart(this.id, this.sent, part);
    else this.id = (await sendFirstArchivePart(part)).id;
    this.sent += part.size;
  }

  private async import(options: ArchiveImportOptions): Promise<CourseImport> {
    if (this.id === undefined) throw new Error('The archive has not been sent');
    try {
      return await importArchive(this.id, { ...this.target, ...options });
    } catch (error) {
      if (hasCode(error, 'upload_gone')) {
        this.id = undefined;
        this.sent = 0;
        this.onProgress(0);
      }
      throw error;
    }
  }
}
