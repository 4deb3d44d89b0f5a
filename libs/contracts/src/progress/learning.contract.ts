import { ArrayMaxSize, IsArray, IsBoolean, IsInt, IsNumber, Max, Min } from 'class-validator';
import type { Call, OpenCall } from '../call';
import type { ModuleRef } from '../catalogue/module.contract';
import { MAX_SECTIONS } from '../catalogue/section.input';
import type { DomainEvent } from '../event';
import { IsOptionalNotNull, IsSlug } from '../input';
import type { CourseVersionRef } from './assessment.contract';

/**
 * An item of `GET /api/admin/users/{id}/progress`, which has one for each published module.
 * @schemaName ModuleStanding
 */
export interface ModuleProgressSummary {
  moduleId: string;
  title: string;
  percent: number;
  completed: boolean;
  quizScore: number | null;
  minutes: number;
  lastStudiedAt: string | null;
}

/** What a learner has done in a module, whatever that module looks like today. */
export interface Learning {
  sectionIds: string[];
  /** The sections whose exercises are finished or passed. */
  exerciseIds: string[];
  videoWatched: boolean;
  /** The best score so far. */
  quizScore: number | null;
  quizPassed: boolean;
  completed: boolean;
}

/** An item of `GET /api/progress`: a learner's work, set against the module's current outline. */
export interface ProgressRecord {
  courseId: string;
  moduleId: string;
  sectionIds: string[];
  /** The same sections, as indexes into the current order. */
  sectionsCompleted: number[];
  /** Sections that were added after the learner completed the module, and are not done yet. */
  newSectionIds: string[];
  /** The sections whose exercises are finished or passed. */
  exerciseIds: string[];
  progressPercentage: number;
  completed: boolean;
  quizCompleted: boolean;
  quizScore: number | null;
  videoWatched: boolean;
  /** In whole minutes. */
  timeSpent: number;
  /** When the learner last worked on the module. */
  updatedAt: string;
}

/** What a learner says they did. Claims of completion, percent or quiz results are dropped. */
export class ProgressReport {
  @IsSlug()
  moduleId!: string;

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_SECTIONS)
  @IsSlug({ each: true })
  sectionIds?: string[];

  /** Indexes into the current order of the sections. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(10 * MAX_SECTIONS)
  @IsInt({ each: true })
  @Min(0, { each: true })
  @Max(MAX_SECTIONS - 1, { each: true })
  sectionsCompleted?: number[];

  @IsOptionalNotNull()
  @IsBoolean()
  videoWatched?: boolean;

  /** Minutes spent on the module in all. */
  @IsOptionalNotNull()
  @IsNumber()
  @Min(0)
  @Max(1_000_000_000)
  timeSpent?: number;
}

export interface StudyEventData {
  learnerId: string;
  moduleId: string;
  /** The module's course at the time. */
  courseId: string;
  /** The learner's calendar day, as YYYY-MM-DD. */
  day: string;
}

export interface LearningEventData extends StudyEventData {
  /** The module's percent after this event. */
  percent: number;
}

export interface ModuleProgress extends Learning {
  moduleId: string;
  secondsStudied: number;
  updatedAt: string;
}

/** What a course's certificate depends on, as the gateway saw it. */
export interface CourseContents extends CourseVersionRef {
  /** The published ones. */
  moduleIds: string[];
}

/** A module and its course as the gateway saw them. `progress` waits until its copies are as new. */
export interface StudyRef extends ModuleRef {
  course: CourseContents;
}

/** What a learner has done in all courses. The gateway knows which course each module is in now. */
export interface LearnerWork {
  modules: ModuleProgress[];
  /** By course. Revoked ones are left out. */
  certificateIds: Record<string, string>;
}

export type LearningEvent =
  | DomainEvent<'academy.progress.section-completed.v1', LearningEventData & { sectionId: string }>
  | DomainEvent<'academy.progress.exercise-completed.v1', LearningEventData & { sectionId: string }>
  | DomainEvent<'academy.progress.video-watched.v1', LearningEventData>
  | DomainEvent<'academy.progress.quiz-score-raised.v1', LearningEventData & { score: number }>
  | DomainEvent<'academy.progress.quiz-passed.v1', LearningEventData & { score: number }>
  | DomainEvent<'academy.progress.module-completed.v1', LearningEventData>;

declare module '../call' {
  interface Calls {
    'progress.list': Call<null, ModuleProgress[]>;
    'progress.list-in-modules': Call<{ moduleIds: string[] }, ModuleProgress[]>;
    'progress.learner-work': Call<null, LearnerWork>;
    'progress.list-for': OpenCall<{ learnerIds: string[] }, Record<string, ModuleProgress[]>>;
    'progress.save-progress': Call<ProgressReport & StudyRef, ModuleProgress>;
  }
}

declare module '../event' {
  interface Events {
    learning: LearningEvent;
  }
}
