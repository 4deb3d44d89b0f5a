import type { Call } from '../call';
import type { SkillScore } from './assessment.contract';
import type { ModuleProgress } from './learning.contract';
import type { GradedAttempt } from './quiz.contract';

/** What the learner's own work says about where they should go next. */
export interface PathSignals {
  progress: ModuleProgress[];
  /** Of the latest assessment. */
  skills: SkillScore[];
  /** By module: in the last try at its quiz or, once that is passed, in review. */
  missed: Record<string, number>;
}

/** What a mentor would want to know of the learner's work. */
export interface Situation extends PathSignals {
  streak: number;
  hasOpenAttempt: boolean;
  /** As the learner may see it: in the module that was asked about, or else their latest of all. */
  lastAttempt: GradedAttempt | null;
}

/** An item of `GET /api/learning-path`: the modules that are not completed, best first. */
export interface PathStep {
  moduleId: string;
  /** Such as `You scored 0 of 2 on ROI & Metrics`. */
  reason: string;
}

declare module '../call' {
  interface Calls {
    'progress.path-signals': Call<null, PathSignals>;
    'progress.situation': Call<{ moduleId?: string }, Situation>;
  }
}
