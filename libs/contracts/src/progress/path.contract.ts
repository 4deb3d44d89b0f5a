import type { OnboardingAnswers } from '../accounts/onboarding.contract';
import type { Call } from '../call';
import type { ModuleOutline } from '../catalogue/module.contract';
import type { SkillScore } from './assessment.contract';
import type { ModuleProgress } from './learning.contract';
import type { GradedAttempt } from './quiz.contract';

export type TaggedModule = Pick<ModuleOutline, 'id' | 'preview' | 'goals' | 'skills'>;

/** What the path depends on that other services own. */
export interface PathInput {
  /** The published modules, in the course's order. */
  modules: TaggedModule[];
  /** Absent if the learner gave none, or `accounts` is down. */
  answers?: Pick<OnboardingAnswers, 'primaryGoals' | 'aiExperience'>;
}

/** What the learner's own work says about where they should go next. */
export interface PathSignals {
  progress: ModuleProgress[];
  /** Of the latest assessment. */
  skills: SkillScore[];
  /** By module: in the last try at its quiz or, once that is passed, in review. */
  missed: Record<string, number>;
}

/** An item of `GET /api/learning-path`: the modules that are not completed, best first. */
export interface PathStep {
  moduleId: string;
  /** Such as `You scored 0 of 2 on ROI & Metrics`. */
  reason: string;
}

/** What a mentor would want to know of the learner's work. */
export interface LearnerSummary extends PathSignals {
  path: PathStep[];
  /** What they said in onboarding that they want, in words such as `keep your customers`. */
  goals: string[];
  streak: number;
  hasOpenAttempt: boolean;
  /** As the learner may see it: in the module that was asked about, or else their latest of all. */
  lastAttempt: GradedAttempt | null;
}

declare module '../call' {
  interface Calls {
    'progress.path': Call<PathInput, PathStep[]>;
    'progress.learner-summary': Call<PathInput & { moduleId?: string }, LearnerSummary>;
  }
}
