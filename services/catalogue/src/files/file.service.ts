import {
  invalid,
  notFound,
  PUBLIC_FILES,
  type FileRef,
  type PermittedCourses,
  type RequestContext,
  type StoredFile,
} from '@academy/contracts';
import { Clock, Database, HOUR } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { FileRepository, type FileDetails, type FilePiece, type FileRow } from './file.repository';
import { fallbackName } from './formats';
import { parseFileLink, UNCLAIMED, uploadOwner } from './links';

/** Long enough for work that was left unsaved over a holiday. */
const UNCLAIMED_MS = 30 * 24 * HOUR;

export interface NewFile extends FileDetails {
  read: () => Promise<Buffer>;
}

/** A member of staff, who may use their own uploads and the files of their courses. */
export interface FileUser {
  uploadOwner: string;
  permitted: PermittedCourses;
}

export const toFileUser = (context: RequestContext, permitted: PermittedCourses): FileUser => ({
  uploadOwner: uploadOwner(context),
  permitted,
});

const withName = (file: FileRow): FileDetails => ({
  ...file,
  name: file.name ?? fallbackName(file.id, file.type),
});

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

  async find(ref: FileRef): Promise<FileDetails | undefined> {
    const file = await this.repository.find(ref);
    return file && withName(file);
  }

  async getOwner(fileId: string, user: FileUser): Promise<{ owner: string }> {
    const file = await this.findAnyCopy({ owner: UNCLAIMED, fileId }, user);
    if (!file) throw notFound('File');
    return { owner: file.owner };
  }

  async readPiece(ref: FileRef, offset: number): Promise<FilePiece> {
    const piece = await this.repository.findPiece(ref, offset);
    if (!piece) throw notFound('File');
    return piece;
  }

  async readBytes(ref: FileRef): Promise<Buffer> {
    const bytes = await this.repository.findBytes(ref);
    if (!bytes) throw notFound('File');
    return bytes;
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
    user: FileUser,
  ): Promise<StoredFile | undefined> {
    const ref = parseFileLink(link ?? '');
    if (!ref || ref.owner === PUBLIC_FILES) return undefined;

    // Two saves with one upload take turns, so that the second finds it where the first put it.
    await this.db.lockByName('claim-file');
    const file = await this.findAnyCopy(ref, user, owner);
    if (!file) throw invalid({ [field]: 'This file is no longer there. Upload it again' });

    const { id, name, size } = file;
    if (file.owner !== owner) {
      await this.repository.copy({ owner: file.owner, fileId: id }, owner);
      await this.repository.delete({ owner: user.uploadOwner, fileId: id });
    }
    return { id, name, size };
  }

  listDeletedOwners() {
    return this.repository.listDeletedOwners();
  }

  deleteByOwners(owners: string[]): Promise<void> {
    return this.repository.deleteByOwners(owners);
  }

  deleteExpiredUploads(): Promise<void> {
    return this.repository.deleteUploadedBefore(UNCLAIMED, this.clock.after(-UNCLAIMED_MS));
  }

  /** An id is the hash of the bytes, so any copy that they may use will do if the linked one is gone. */
  private async findAnyCopy(
    { owner, fileId }: FileRef,
    user: FileUser,
    claimant = PUBLIC_FILES,
  ): Promise<FileDetails | undefined> {
    const owners = [user.uploadOwner, PUBLIC_FILES, claimant];
    const copies = await this.repository.listCopies(fileId, owners, user.permitted);
    const linked = owner === UNCLAIMED ? user.uploadOwner : owner;
    const file = copies.find((copy) => copy.owner === linked) ?? copies[0];
    return file && withName(file);
  }
}
