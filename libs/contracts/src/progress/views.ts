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

/** `GET /api/stats`. Days are calendar days in the learner's time zone; times are whole minutes. */
export interface Stats {
  currentStreak: number;
  longestStreak: number;
  /** The returns of the learner's ROI records less their investments, in dollars. */
  estimatedRoi: number;
  totalStudyTime: number;
  studyTimeToday: number;
  /** The last seven days. A `studied` one counts towards a streak, and a `frozen` one keeps it. */
  week: { day: string; minutes: number; studied: boolean; frozen: boolean }[];
}

export interface AskedQuestion {
  id: string;
  question: string;
  options: string[];
}

export interface ReviewedQuestion {
  questionId: string;
  question: string;
  /** The chosen option, or null if there was none. */
  answer: number | null;
  correct: boolean;
  /** The section that teaches it. */
  sectionId: string | null;
  sectionTitle: string | null;
  /** Only after a pass. */
  correctAnswer?: number;
  explanation?: string;
}

interface AttemptBase {
  id: string;
  moduleId: string;
  passingScore: number;
  expiresAt: string;
  questions: AskedQuestion[];
  /** The chosen option by question id. */
  answers: Record<string, number>;
}

export interface OpenAttempt extends AttemptBase {
  status: 'open';
  /** By the server's clock, so that a countdown need not trust the device's. */
  secondsLeft: number;
}

export interface GradedAttempt extends AttemptBase {
  status: 'graded';
  score: number;
  passed: boolean;
  /** It was graded because its time ran out. */
  timedOut: boolean;
  review: ReviewedQuestion[];
}

export type QuizAttempt = OpenAttempt | GradedAttempt;
