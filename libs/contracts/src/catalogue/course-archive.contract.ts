import { IsBoolean, IsDivisibleBy, IsInt, Max, Min } from 'class-validator';
import type { StreamedCall } from '../call';
import type { Encoding } from '../common/encodings';
import { ImportOptions, type ImportReport } from '../common/import.contract';
import { IsOptionalNotNull, IsSlug, ToBoolean, ToNumber } from '../input';
import type { CourseRef } from './course-id';
import type { Course } from './course.contract';
import type { CourseCopyInput } from './course.input';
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

export class CourseImportOptions extends ImportOptions {
  /** The course to import into. Without this or `newCourse`, it is the main one. */
  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;

  /** Makes a new draft course of the archive. */
  @ToBoolean()
  @IsBoolean()
  newCourse = false;
}

export interface CourseImportRequest extends ImportOptions {
  uploadId: string;
  /** Null makes a new draft course. */
  courseId: string | null;
  /** Whether the importer may replace the brand, the contact addresses and the legal texts. */
  mayWriteSite: boolean;
}

/** An archive that has been sent, and waits to be imported. */
export interface SentArchive {
  id: string;
}

export interface CourseChange {
  kind: 'course' | 'module' | 'tool' | 'case-study' | 'template' | 'text';
  id: string;
  title: string;
  change: 'added' | 'changed' | 'moved';
  /** How many of each the course has and the archive lacks. Only for the kind `course`. */
  removes?: { skills: number; goals: number; questions: number };
}

export interface FileEncoding {
  file: string;
  encoding: Encoding;
  /** A few of its words that would look wrong in another encoding. */
  sample: string[];
}

export interface CourseImport extends ImportReport {
  /** The course that it went, or would go, into. Null for a new one that has not been made. */
  courseId: string | null;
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
    'catalogue.import-course': StreamedCall<CourseImportRequest, never, CourseImport>;
    'catalogue.copy-course': StreamedCall<CourseRef & CourseCopyInput, never, Course>;
    'catalogue.discard-upload': StreamedCall<{ uploadId: string }, never, null>;
    /** A module that is no longer in the course has no entries. */
    'catalogue.export-module': StreamedCall<CourseRef & { moduleId: string }, ArchiveEntry, null>;
    /** All that is not a module, for an archive that has these modules. */
    'catalogue.export-resources': StreamedCall<
      CourseRef & { moduleIds: string[] },
      ArchiveEntry,
      null
    >;
  }
}
