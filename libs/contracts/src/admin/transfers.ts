import type { Call, StreamedCall } from '../call';
import type { FileRef } from '../catalogue/calls';
import type { QuestionInput } from '../catalogue/inputs';
import type { Fact } from '../event';
import { Field, flag, Tidy } from '../input/fields';

export const MAX_IMPORT_MEGABYTES = 1;
export const MAX_ARCHIVE_MEGABYTES = 80;

const Switch = () => Tidy((value) => ({ true: true, false: false })[String(value)] ?? value);

/** An import's body is the file itself. Unless it is told to apply, it only says what it would do. */
export class ImportOptions {
  @Field(flag) @Switch() apply = false;
}

export class LearnerImportOptions extends ImportOptions {
  /** Mails each new learner a link to choose a password. */
  @Field(flag) @Switch() invite = true;
  /** For the rows that have nothing in an `access` column. */
  @Field(flag) @Switch() access = false;
}

export interface LineNote {
  /** Its path, if it is in an archive. */
  file?: string;
  /** Counted from 1. Null if it is about the whole file. */
  line: number | null;
  message: string;
}

export interface ImportReport {
  /** With even one, nothing is applied. */
  problems: LineNote[];
  /** What is left out, and why. */
  skipped: LineNote[];
  applied: boolean;
}

export interface QuestionImport extends ImportReport {
  format: 'CSV' | 'GIFT' | 'Aiken' | null;
  questions: QuestionInput[];
}

export interface ImportedLearner {
  line: number;
  email: string;
  firstName: string;
  lastName: string | null;
  access: boolean;
  /** Such an account is left as it is, except that it may be given access. */
  exists: boolean;
}

export interface LearnerImport extends ImportReport {
  learners: ImportedLearner[];
}

export interface CourseChange {
  kind: 'module' | 'tool' | 'case-study' | 'template' | 'text';
  id: string;
  title: string;
  change: 'added' | 'changed' | 'moved';
}

export interface CourseImport extends ImportReport {
  changes: CourseChange[];
  unchanged: number;
}

type Sent<Options> = Options & { base64: string };

/** A file of the course archive: its path, and its text or where to fetch its bytes. */
export type ArchiveEntry = [path: string, content: string | (FileRef & { size: number })];

// The streamed calls have a socket of their own, so their size and length hold up no other call.
export interface TransferCalls {
  'catalogue.import-questions': Call<Sent<ImportOptions & { moduleId?: string }>, QuestionImport>;
  'accounts.import-learners': StreamedCall<Sent<LearnerImportOptions>, never, LearnerImport>;
  'catalogue.import-course': StreamedCall<
    ImportOptions & { uploadId: string },
    never,
    CourseImport
  >;
  'catalogue.export-course': StreamedCall<null, ArchiveEntry, null>;
}

export type LearnerImported = Fact<
  'academy.accounts.learner-imported.v1',
  { userId: string; withAccess: boolean }
>;
