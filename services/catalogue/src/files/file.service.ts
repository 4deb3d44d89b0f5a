import { invalid, notFound, PUBLIC_FILES, type FileRef, type StoredFile } from '@academy/contracts';
import { Clock, Database, HOUR } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { FileRepository, type FileDetails, type FilePiece } from './file.repository';
import { fallbackName } from './formats';
import { parseFileLink, UNCLAIMED } from './links';

/** Long enough for work that was left unsaved over a holiday. */
const UNCLAIMED_MS = 30 * 24 * HOUR;

export interface NewFile extends FileDetails {
  read: () => Promise<Buffer>;
}

@Injectable()
export class FileService {
  constructor(
    private readonly db: Database,
    private readonly repository: FileRepository,
    private readonly clock: Clock,
  ) {}

  exists(ref: FileRef): Promise<boolean> {
    return this.repository.exists(ref);
  }

  /** An id is the hash of the bytes, so any owner's copy will do if this one has none. */
  async find(ref: FileRef): Promise<FileDetails | undefined> {
    const file = await this.repository.findAnyCopy(ref);
    return file && { ...file, name: file.name ?? fallbackName(file.id, file.type) };
  }

  async getOwner(fileId: string): Promise<{ owner: string }> {
    const file = await this.find({ owner: UNCLAIMED, fileId });
    if (!file) throw notFound('File');
    return { owner: file.owner };
  }

  async readPiece(ref: FileRef, offset: number): Promise<FilePiece> {
    const piece = await this.repository.findPiece(ref, offset);
    if (!piece) throw notFound('File');
    return piece;
  }

  /** Bytes that the owner already has are not sent to the database again, but take the new name. */
  async save(file: NewFile, uploadedAt: Date | null = null): Promise<void> {
    const wasStored = await this.repository.updateDetails(file, uploadedAt);
    if (!wasStored) await this.repository.create(file, uploadedAt, await file.read());
  }

  /**
   * Hands the files that were saved with a prefix to their real owners, in the open transaction.
   * No bytes are copied. A file that its owner already has takes the new name.
   */
  async releaseStaged(ownerPrefix: string, files: FileDetails[]): Promise<void> {
    await this.db.lockByName('claim-file');
    await this.repository.updateNamesAndTypes(files);
    await this.repository.removeOwnerPrefix(ownerPrefix);
  }

  /**
   * Puts the file behind a link under this owner's lock, in the open transaction. A public file, or
   * a link to anything else, is left as it is.
   */
  async claim(
    owner: string,
    { field, link }: { field: string; link?: string | null },
  ): Promise<StoredFile | undefined> {
    const ref = parseFileLink(link ?? '');
    if (!ref || ref.owner === PUBLIC_FILES) return undefined;

    // Two saves with one upload take turns, so that the second finds it where the first put it.
    await this.db.lockByName('claim-file');
    const file = await this.find(ref);
    if (!file) throw invalid({ [field]: 'This file is no longer there. Upload it again' });

    const { id, name, size } = file;
    if (file.owner !== owner) {
      await this.repository.copy({ owner: file.owner, fileId: id }, owner);
      await this.repository.delete({ owner: UNCLAIMED, fileId: id });
    }
    return { id, name, size };
  }

  deleteExpiredUploads(): Promise<void> {
    return this.repository.deleteUploadedBefore(UNCLAIMED, this.clock.after(-UNCLAIMED_MS));
  }
}
