import type { CourseImport, Encoding, SentArchive } from '@academy/contracts';
import { api } from '../../../shared/api/client';
import { hasCode } from '../../../shared/api/errors';
import { adminPath } from '../api/use-admin-mutation';

/** Small enough for any proxy, and to be sent again when a connection drops. */
const PART_BYTES = 4 * 1024 * 1024;

/** One chosen archive. It is sent once, in parts, and then previewed and applied by its id. */
export class ArchiveUpload {
  private id?: string;
  private sent = 0;
  private isApplying = false;
  private isDiscarded = false;

  constructor(
    readonly file: File,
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

  async apply(encoding?: Encoding): Promise<void> {
    this.isApplying = true;
    try {
      await this.import({ encoding, apply: true });
      this.id = undefined;
    } finally {
      this.isApplying = false;
    }
  }

  /** An import that has begun is left to finish. The server drops what it is not told to. */
  discard(): void {
    this.isDiscarded = true;
    if (this.id && !this.isApplying) api.delete(this.path()).catch(() => undefined);
  }

  private async sendPart(): Promise<void> {
    const part = this.file.slice(this.sent, this.sent + PART_BYTES);
    if (this.id) await api.put(this.path({ position: this.sent }), part);
    else this.id = (await api.post<SentArchive>(adminPath('imports/archives'), part)).id;
    this.sent += part.size;
  }

  private async import(options: { encoding?: Encoding; apply?: true }): Promise<CourseImport> {
    try {
      return await api.post<CourseImport>(this.path(options), undefined, { isLongWork: true });
    } catch (error) {
      if (hasCode(error, 'upload_gone')) {
        this.id = undefined;
        this.sent = 0;
        this.onProgress(0);
      }
      throw error;
    }
  }

  private path(parameters?: Parameters<typeof adminPath>[1]): string {
    return adminPath(`imports/archives/${this.id}`, parameters);
  }
}
