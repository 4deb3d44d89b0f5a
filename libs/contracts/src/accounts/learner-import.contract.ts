import { IsBoolean } from 'class-validator';
import type { Call, StreamedCall } from '../call';
import { MAIN_COURSE_ID } from '../catalogue/course-id';
import type { ImportReport, WithFile } from '../common/import.contract';
import { TableOptions, type ListReading } from '../common/table-import.contract';
import type { DomainEvent } from '../event';
import { IsSlug, ToBoolean } from '../input';
import type { GivenCourse } from './enrolment.contract';

export class LearnerImportOptions extends TableOptions {
  /** Mails each new learner a link to choose a password. */
  @ToBoolean()
  @IsBoolean()
  invite = true;

  /** For the rows that have nothing in an `access` column. */
  @ToBoolean()
  @IsBoolean()
  access = false;

  /** The course that `access` is to. The main course, if it is left out. */
  @IsSlug()
  courseId: string = MAIN_COURSE_ID;

  /** With `false`, the answer comes once the import is confirmed, and the accounts follow. */
  @ToBoolean()
  @IsBoolean()
  wait = true;
}

export interface ImportedLearner {
  line: number;
  email: string;
  /** Empty if the row has none. */
  firstName: string;
  lastName: string | null;
  access: boolean;
  /** Such an account is left as it is, except that it may be given access. */
  exists: boolean;
}

export interface LearnerImport extends ImportReport, ListReading {
  learners: ImportedLearner[];
  /** Set once the import is confirmed. From then on it is finished, whatever happens. */
  importId: string | null;
}

/** `GET /api/admin/imports/learners/{id}`. It is kept for a week. */
export interface LearnerImportProgress {
  id: string;
  confirmedAt: string;
  /** The learners in the file. */
  total: number;
  /** How many of them are saved. The import is finished when all are. */
  saved: number;
  /** How many of those got a new account, and how many had one already. */
  created: number;
  existing: number;
}

export type LearnerImported = DomainEvent<
  'academy.accounts.learner-imported.v1',
  { userId: string; withAccess: boolean; courseId: string }
>;

declare module '../call' {
  interface Calls {
    // A streamed call has a socket of its own, so its size and length hold up no other call.
    'accounts.import-learners': StreamedCall<
      WithFile<LearnerImportOptions & GivenCourse>,
      never,
      LearnerImport
    >;
    'accounts.learner-import': Call<{ id: string }, LearnerImportProgress>;
    'accounts.unfinished-learner-imports': Call<null, LearnerImportProgress[]>;
    /** The indexes, among its `learners`, of those who had an account when their turn came. */
    'accounts.learner-import-existing': Call<{ id: string }, number[]>;
  }
}

declare module '../event' {
  interface Events {
    learnerImport: LearnerImported;
  }
}
