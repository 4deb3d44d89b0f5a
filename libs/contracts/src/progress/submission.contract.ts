import { IsBoolean, IsIn, IsObject, IsString } from 'class-validator';
import type { Call } from '../call';
import type { Exercise } from '../catalogue/exercise.contract';
import type { Confined } from '../catalogue/permitted-courses';
import { type Page, Paging } from '../common/paging.input';
import type { DomainEvent } from '../event';
import { IsOptionalNotNull, IsSlug, IsVersion, Length, Trim } from '../input';
import type { Answers } from './answers';
import type { StudyEventData } from './learning.contract';
import type { Attachment, FilePiece, StaffFeedback } from './work.contract';

const SUBMISSION_STATUSES = ['submitted', 'returned', 'passed'] as const;
export type SubmissionStatus = (typeof SUBMISSION_STATUSES)[number];

export const MAX_COMMENT_CHARACTERS = 5000;

/** Work as it was when it was last handed in. What the learner has changed since is not in it. */
export interface HandedInWork {
  /** The same as the work's. */
  id: string;
  learnerId: string;
  courseId: string;
  moduleId: string;
  sectionId: string;
  status: SubmissionStatus;
  /** How many times it has been handed in. */
  attempt: number;
  /** Since when it has waited. Replacing work that is waiting keeps its place. */
  submittedAt: string;
  exercise: Exercise;
  answers: Answers;
  attachment: Attachment | null;
  /** Oldest first. */
  feedback: StaffFeedback[];
}

/** An item of `GET /api/admin/submissions`. */
export interface Submission extends HandedInWork {
  learner: { name: string; email: string } | null;
  /** Null if the module is no longer published. */
  moduleTitle: string | null;
}

export class SubmissionFilter extends Paging {
  /** Those that wait come oldest first, and the others newest first. */
  @IsIn(SUBMISSION_STATUSES)
  status: SubmissionStatus = 'submitted';

  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;
}

export class SubmissionReview {
  @IsBoolean()
  passed!: boolean;

  /** Work that is returned needs this, or a comment on a criterion. */
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, MAX_COMMENT_CHARACTERS)
  comment?: string;

  /** Comments by criterion id. */
  @IsOptionalNotNull()
  @IsObject()
  criteria?: Record<string, string>;

  /** The hand-in that was read. If the learner has replaced it, the review is refused. */
  @IsVersion()
  attempt?: number;
}

export interface SubmissionEventData extends StudyEventData {
  workId: string;
  sectionId: string;
  attempt: number;
}

// The answers and the comments stay in erasable tables.
export type SubmissionEvent =
  | DomainEvent<'academy.progress.work-handed-in.v1', SubmissionEventData>
  | DomainEvent<
      'academy.progress.work-reviewed.v1',
      SubmissionEventData & { passed: boolean; exerciseTitle: string }
    >;

interface SubmissionRef {
  id: string;
}

declare module '../call' {
  interface Calls {
    'progress.list-submissions': Call<
      Confined<Omit<SubmissionFilter, 'courseId'>>,
      Page<HandedInWork>
    >;
    'progress.read-submission': Call<Confined<SubmissionRef>, HandedInWork>;
    'progress.review-submission': Call<
      Confined<SubmissionRef & { review: SubmissionReview }>,
      HandedInWork
    >;
    'progress.read-submission-file': Call<
      Confined<SubmissionRef & { position: number }>,
      FilePiece
    >;
  }
}

declare module '../event' {
  interface Events {
    submission: SubmissionEvent;
  }
}
