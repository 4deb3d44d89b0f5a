import {
  ArrayMaxSize,
  IsArray,
  IsBoolean,
  IsIn,
  IsObject,
  IsString,
  Matches,
} from 'class-validator';
import type { Call } from '../call';
import type { Exercise } from '../catalogue/exercise.contract';
import { MAX_CRITERIA } from '../catalogue/exercise.input';
import type { ModuleRef } from '../catalogue/module.contract';
import { IsOptionalNotNull, IsSingleLine, IsSlug, IsVersion, Length, Trim } from '../input';
import { type Answer, type Answers, ATTACHMENT_EXTENSIONS } from './answers';
import type { StudyRef } from './learning.contract';
import type { ImpactMetric } from './metric.contract';

/**
 * `completed` is for an exercise that learners mark themselves. One that staff mark is `submitted`,
 * and then `returned` or `passed`.
 */
export type WorkStatus =
  'not_started' | 'draft' | 'completed' | 'submitted' | 'returned' | 'passed';

export interface Attachment {
  id: string;
  name: string;
  size: number;
}

export interface StaffFeedback {
  /** Which hand-in it is about, counted from 1. */
  attempt: number;
  passed: boolean;
  comment: string;
  /** By criterion id. */
  criteria: Record<string, string>;
  at: string;
}

/** What it takes to show answers. It includes any answered field that the author has removed. */
export type WorkForm = Pick<Exercise, 'title' | 'fields' | 'target'>;

/** A learner's work on one exercise. */
export interface ExerciseWork extends WorkForm {
  /** Null until something is saved. */
  id: string | null;
  moduleId: string;
  sectionId: string;
  status: WorkStatus;
  /** Goes up with each change of the answers or the attachment. */
  version: number;
  answers: Answers;
  attachment: Attachment | null;
  /** The ids of the criteria that the learner thinks they meet. */
  checked: string[];
  /** From staff, oldest first. */
  feedback: StaffFeedback[];
  /** The version that staff were last given. */
  submittedVersion: number | null;
  /** Of the metric that its target was made into. */
  metricId: string | null;
  updatedAt: string | null;
}

/** Changes only what it names. */
export class WorkChange {
  /** By field id. Null clears an answer. */
  @IsOptionalNotNull()
  @IsObject()
  answers?: Record<string, Answer | null>;

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_CRITERIA)
  @IsSlug({ each: true })
  checked?: string[];

  /** Finishes the exercise, or hands it in if staff mark it. */
  @IsOptionalNotNull()
  @IsBoolean()
  submit?: boolean;

  /** Who the learner was told marks it. If that has changed, `submit` is refused. */
  @IsOptionalNotNull()
  @IsIn(['self', 'staff'])
  review?: Exercise['review'];

  /** The version that the change was made from. If it is no longer the newest, it is refused. */
  @IsVersion({ first: 0 })
  version?: number;
}

export class AttachmentQuery {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  @Matches(new RegExp(`\\.(${ATTACHMENT_EXTENSIONS.join('|')})$`, 'i'), {
    message: `Must end in one of .${ATTACHMENT_EXTENSIONS.join(' .')}`,
    context: { schema: { examples: ['plan.pdf'] } },
  })
  name!: string;
}

export interface SectionRef extends ModuleRef {
  sectionId: string;
}

export interface FilePiece extends Attachment {
  base64: string;
}

/** With the course that it was done in, for when its module is no longer published. */
export type WorkInCourse = ExerciseWork & { courseId: string };

declare module '../call' {
  interface Calls {
    'progress.read-exercise': Call<SectionRef, Exercise>;
    'progress.read-work': Call<SectionRef, ExerciseWork>;
    'progress.save-work': Call<SectionRef & StudyRef & { change: WorkChange }, ExerciseWork>;
    'progress.list-work': Call<null, WorkInCourse[]>;
    'progress.track-target': Call<SectionRef, ImpactMetric>;

    'progress.add-file-piece': Call<{ fileId: string; position: number; base64: string }, null>;
    /** Null removes the attachment. */
    'progress.attach-file': Call<SectionRef & { attachment: Attachment | null }, ExerciseWork>;
    /** The piece that begins at `position`. */
    'progress.read-own-file': Call<{ fileId: string; position: number }, FilePiece>;
  }
}
