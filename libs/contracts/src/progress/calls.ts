import type { Call } from '../call';
import type { ModuleRef } from '../catalogue/calls';
import type { ProgressReport, QuizAnswer, StudyTimeReport } from './inputs';
import type { Learning, QuizAttempt, Stats } from './views';

export interface ModuleProgress extends Learning {
  moduleId: string;
  secondsStudied: number;
  updatedAt: string;
}

interface AttemptRef {
  attemptId: string;
}

export interface ProgressCalls {
  'progress.list': Call<null, ModuleProgress[]>;
  'progress.report': Call<ProgressReport & ModuleRef, ModuleProgress>;
  'progress.report-time': Call<StudyTimeReport, { secondsCounted: number }>;
  'progress.stats': Call<null, Stats>;

  'progress.start-attempt': Call<ModuleRef, QuizAttempt>;
  'progress.latest-attempt': Call<{ moduleId: string }, QuizAttempt | null>;
  'progress.read-attempt': Call<AttemptRef, QuizAttempt>;
  'progress.answer-question': Call<AttemptRef & QuizAnswer & { questionId: string }, QuizAttempt>;
  'progress.submit-attempt': Call<AttemptRef, QuizAttempt>;
}
