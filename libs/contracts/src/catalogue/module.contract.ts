import type { Call, OpenCall } from '../call';
import type { DomainEvent } from '../event';
import type { CourseRef } from './course-id';
import type { Exercise, ExerciseOutline } from './exercise.contract';
import type { ModuleInput, ModuleOrder } from './module.input';
import type { Confined } from './permitted-courses';
import type { AskedQuickQuestion, Question, QuickQuestion } from './question.contract';

/** An item of `GET /api/admin/modules`. */
export type ListedModule = ModuleOutline & Pick<Module, 'status'> & { createdAt: string };

/** A module as the gateway last saw it. */
export interface ModuleRef {
  moduleId: string;
  version: number;
}

export const DIFFICULTIES = ['Beginner', 'Intermediate', 'Advanced'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface SectionOutline {
  id: string;
  title: string;
  estimatedMinutes: number;
  exercise?: ExerciseOutline;
}

export interface Section extends Omit<SectionOutline, 'exercise'> {
  /** Markdown. */
  content: string;
  /** Other words that learners may use for its subjects. Only searches read them. */
  keywords?: string;
  exercise?: Exercise;
  quickQuestions?: AskedQuickQuestion[];
}

/** A section with the keys of its quick questions. */
export interface WrittenSection extends Omit<Section, 'quickQuestions'> {
  quickQuestions?: QuickQuestion[];
}

export interface QuizSettings {
  passingScore: number;
  /** In minutes. */
  timeLimit: number;
  /** How many attempts each learner has. Absent means no limit. */
  maxAttempts?: number;
}

export interface Quiz extends QuizSettings {
  /** False keeps the options in their written order. Absent means true. */
  shuffleOptions?: boolean;
  /** Each attempt draws this many of the questions. Absent means all of them. */
  questionsPerAttempt?: number;
  questions: Question[];
}

/** What anyone may see of a module. A field that is only for admins goes in `Module`. */
interface ModuleDetails {
  id: string;
  courseId: string;
  /** Modules that follow each other with the same chapter are shown under it. */
  chapter: string | null;
  /** Goes up by one with each edit. */
  version: number;
  title: string;
  description: string;
  category: string;
  difficulty: Difficulty;
  estimatedMinutes: number;
  /** Sets the order. Learners get the real position here, and the real count in `totalModules`. */
  moduleNumber: number;
  totalModules: number;
  imageUrl: string | null;
  objectives: string[];
  /** The ids of the course's goals that it serves, the most important first. */
  goals: string[];
  /** The ids of the course's skills that it teaches, the most important first. */
  skills: string[];
  preview: boolean;
}

/** The whole module with its answer keys, as an admin reads and writes it. */
export interface Module extends ModuleDetails {
  status: 'published' | 'draft';
  videoUrl: string | null;
  videoThumbnail: string | null;
  /** A WebVTT file for the video. */
  captionsUrl: string | null;
  content: { sections: WrittenSection[] };
  quiz: Quiz | null;
}

/** A published module with no lesson text, video address or questions. */
export interface ModuleOutline extends ModuleDetails {
  hasVideo: boolean;
  content: { sections: SectionOutline[] };
  /** `questionCount` is how many an attempt asks. */
  quiz: (QuizSettings & { questionCount: number }) | null;
}

/** The part of a module that a lock withholds. */
export interface Lessons {
  videoUrl: string | null;
  videoThumbnail: string | null;
  captionsUrl: string | null;
  video: { url: string } | null;
  content: { sections: Section[] };
}

/** The learner lacks the course, or has an earlier module of it to complete. */
export type LockReason = 'access_required' | 'earlier_module_required';

/** An item of `GET /api/modules`. */
export interface ModuleSummary extends ModuleOutline {
  locked: boolean;
  /** Null unless it is locked. */
  lockReason: LockReason | null;
}

/** `GET /api/modules/{id}`. */
export type ModuleWithLessons = Omit<ModuleSummary, 'content'> & Lessons;

export interface ModuleVersion {
  module: Module;
  /** Whether this version came from the course files or from an admin. */
  author: 'course-files' | 'admin';
}

/** One whose author is `course-files` was only unloaded, and files may bring it back. */
export interface ModuleDeletion extends Pick<ModuleVersion, 'author'> {
  moduleId: string;
}

export type ModuleEvent =
  | DomainEvent<'academy.catalogue.module-published.v1', ModuleVersion>
  | DomainEvent<'academy.catalogue.module-drafted.v1', ModuleVersion>
  | DomainEvent<'academy.catalogue.module-deleted.v1', ModuleDeletion>;

declare module '../call' {
  interface Calls {
    'catalogue.order-modules': Call<Confined<ModuleOrder>, null>;
    'catalogue.lessons': OpenCall<{ moduleId: string }, { version: number; lessons: Lessons }>;

    'catalogue.list-modules': Call<CourseRef, ListedModule[]>;
    /** Those of them that exist, drafts too. */
    'catalogue.find-outlines': Call<{ moduleIds: string[] }, ModuleOutline[]>;
    'catalogue.read-module': Call<{ moduleId: string }, Module>;
    'catalogue.create-module': Call<Confined<{ input: ModuleInput }>, Module>;
    'catalogue.edit-module': Call<Confined<{ moduleId: string; changes: ModuleInput }>, Module>;
    'catalogue.delete-module': Call<Confined<{ moduleId: string }>, null>;
  }
}

declare module '../event' {
  interface Events {
    module: ModuleEvent;
  }
}
