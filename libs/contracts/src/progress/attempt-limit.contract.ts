import type { Call } from '../call';
import type { ModuleRef } from '../catalogue/module.contract';
import type { DomainEvent } from '../event';

/** Where a learner stands with a quiz. */
export interface AttemptCount {
  moduleId: string;
  used: number;
  /** Null if the quiz sets no limit. */
  left: number | null;
}

/** An item of `GET /api/admin/courses/{id}/learners/{userId}/quiz-attempts`. */
export interface LimitedQuiz extends AttemptCount {
  title: string;
  passed: boolean;
}

/** Staff have let a learner start `allowed` attempts in all, whatever the quiz's limit. */
export type ExtraAttemptAllowed = DomainEvent<
  'academy.progress.extra-attempt-allowed.v1',
  { learnerId: string; courseId: string; moduleId: string; allowed: number }
>;

declare module '../call' {
  interface Calls {
    /** For those of the modules whose quiz the learner has tried. */
    'progress.count-attempts': Call<
      { learnerId: string; modules: ModuleRef[] },
      (AttemptCount & { passed: boolean })[]
    >;
    'progress.allow-attempt': Call<ModuleRef & { learnerId: string }, AttemptCount>;
  }
}

declare module '../event' {
  interface Events {
    extraAttempt: ExtraAttemptAllowed;
  }
}
