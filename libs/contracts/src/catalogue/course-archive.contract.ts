import { IsDivisibleBy, IsInt, Max, Min } from 'class-validator';
import type { StreamedCall } from '../call';
import type { Encoding } from '../common/encodings';
import type { ImportOptions, ImportReport } from '../common/import.contract';
import { ToNumber } from '../input';
import { PIECE_BYTES, type FileRef } from './file.contract';

export const MAX_ARCHIVE_MEGABYTES = 50 * 1024;

export class ArchivePartQuery {
  /** How many bytes of the archive come before this part. */
  @ToNumber()
  @IsInt()
  @Min(0)
  @Max(MAX_ARCHIVE_MEGABYTES * 1024 * 1024)
  @IsDivisibleBy(PIECE_BYTES)
  position!: number;
}

/** An archive that has been sent, and waits to be imported. */
export interface SentArchive {
  id: string;
}

export interface CourseChange {
  kind: 'module' | 'tool' | 'case-study' | 'template' | 'text';
  id: string;
  title: string;
  change: 'added' | 'changed' | 'moved';
}

export interface FileEncoding {
  file: string;
  encoding: Encoding;
  /** A few of its words that would look wrong in another encoding. */
  sample: string[];
}

export interface CourseImport extends ImportReport {
  changes: CourseChange[];
  unchanged: number;
  /** The text files that are not UTF-8, and what each was read as. */
  encodings: FileEncoding[];
}

/** A file of the course archive: its path, and its text or where to fetch its bytes. */
export type ArchiveEntry = [path: string, content: string | (FileRef & { size: number })];

declare module '../call' {
  interface Calls {
    // A streamed call has a socket of its own, so its size and length hold up no other call.
    'catalogue.import-course': StreamedCall<
      ImportOptions & { uploadId: string },
      never,
      CourseImport
    >;
    'catalogue.discard-upload': StreamedCall<{ uploadId: string }, never, null>;
    /** A module that is no longer there has no entries. */
    'catalogue.export-module': StreamedCall<{ moduleId: string }, ArchiveEntry, null>;
    /** All that is not a module, for an archive that has these modules. */
    'catalogue.export-resources': StreamedCall<{ moduleIds: string[] }, ArchiveEntry, null>;
  }
}
