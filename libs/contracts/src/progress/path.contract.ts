import type { OnboardingAnswers } from '../accounts/onboarding.contract';
import type { Call } from '../call';
import type { CourseOutline } from '../catalogue/course.contract';
import type { ModuleOutline } from '../catalogue/module.contract';
import type { SkillScore } from './assessment.contract';
import type { ModuleProgress } from './learning.contract';
import type { GradedAttempt } from './quiz.contract';

export type TaggedModule = Pick<ModuleOutline, 'id' | 'preview' | 'goals' | 'skills'>;

export interface PathCourse extends Pick<
  CourseOutline,
  'id' | 'status' | 'access' | 'sequential' | 'skills' | 'goals'
> {
  hasAssessment: boolean;
  /** What onboarding asked the learner's experience of. It may be empty. */
  subject: string;
}

/** What the path depends on that other services own. */
export interface PathInput {
  course: PathCourse;
  /** The course's published modules, in its order. */
  modules: TaggedModule[];
  /** Absent if the course asks nothing, the learner gave none, or `accounts` is down. */
  answers?: Pick<OnboardingAnswers, 'primaryGoals' | 'aiExperience'>;
}

/** What the learner's own work in one course says about where they should go next. */
export interface PathSignals {
  progress: ModuleProgress[];
  /** Of the latest assessment, for the skills that the course still has, under today's names. */
  skills: SkillScore[];
  /** By module: in the last try at its quiz or, once that is passed, in review. */
  missed: Record<string, number>;
}

/** An item of `GET /api/learning-path`: the modules that are not completed, best first. */
export interface PathStep {
  moduleId: string;
  /** Such as `You scored 0 of 2 on Shaping`. */
  reason: string;
}

/** What a mentor would want to know of the learner's work in one course. */
export interface LearnerSummary extends PathSignals {
  path: PathStep[];
  /** What they said in onboarding that they want, in words such as `bake for your family`. */
  goals: string[];
  streak: number;
  /** In any course. */
  hasOpenAttempt: boolean;
  /** As the learner may see it: in the module that was asked about, or else their latest in the course. */
  lastAttempt: GradedAttempt | null;
}

declare module '../call' {
  interface Calls {
    'progress.path': Call<PathInput, PathStep[]>;
    'progress.learner-summary': Call<PathInput & { moduleId?: string }, LearnerSummary>;
  }
}
