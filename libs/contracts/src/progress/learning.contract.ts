import type { Call, OpenCall } from '../call';
import type { ModuleRef } from '../catalogue/module.contract';
import { MAX_SECTIONS } from '../catalogue/module.input';
import type { DomainEvent } from '../event';
import { Field, flag, list, number, Optional, slug, whole } from '../input/fields';

/** An item of `GET /api/admin/users/{id}/progress`, which has one for each published module. */
export interface ModuleStanding {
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
  videoWatched: boolean;
  /** The best score so far. */
  quizScore: number | null;
  quizPassed: boolean;
  completed: boolean;
}

/** An item of `GET /api/progress`: a learner's work, set against the module's current outline. */
export interface ProgressRecord {
  moduleId: string;
  sectionIds: string[];
  /** The same sections, as indexes into the current order. */
  sectionsCompleted: number[];
  /** Sections that were added after the learner completed the module, and are not done yet. */
  newSectionIds: string[];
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
  @Field(slug) moduleId!: string;
  @Field(list(slug, { max: MAX_SECTIONS })) @Optional() sectionIds?: string[];

  /** Indexes into the current order of the sections. */
  @Field(list(whole({ max: MAX_SECTIONS - 1 }), { max: 10 * MAX_SECTIONS }))
  @Optional()
  sectionsCompleted?: number[];

  @Field(flag) @Optional() videoWatched?: boolean;

  /** Minutes spent on the module in all. */
  @Field(number({ max: 1_000_000_000 })) @Optional() timeSpent?: number;
}

export interface StudyEventData {
  learnerId: string;
  moduleId: string;
  /** The learner's calendar day, as YYYY-MM-DD. */
  day: string;
}

export interface LearningEventData extends StudyEventData {
  /** The module's percent after this event. */
  percent: number;
}

export type LearningEvent =
  | DomainEvent<'academy.progress.section-completed.v1', LearningEventData & { sectionId: string }>
  | DomainEvent<'academy.progress.video-watched.v1', LearningEventData>
  | DomainEvent<'academy.progress.quiz-score-raised.v1', LearningEventData & { score: number }>
  | DomainEvent<'academy.progress.quiz-passed.v1', LearningEventData & { score: number }>
  | DomainEvent<'academy.progress.module-completed.v1', LearningEventData>;

export interface ModuleProgress extends Learning {
  moduleId: string;
  secondsStudied: number;
  updatedAt: string;
}

declare module '../call' {
  interface Calls {
    'progress.list': Call<null, ModuleProgress[]>;
    'progress.list-for': OpenCall<{ learnerIds: string[] }, Record<string, ModuleProgress[]>>;
    'progress.report': Call<ProgressReport & ModuleRef, ModuleProgress>;
  }
}

declare module '../event' {
  interface Events {
    learning: LearningEvent;
  }
}
