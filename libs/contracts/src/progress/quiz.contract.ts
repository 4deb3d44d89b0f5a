import type { Call } from '../call';
import type { QuestionAnswer, AskedQuestion, ShownQuestion } from '../catalogue/question.contract';
import type { DomainEvent } from '../event';
import type { QuizAnswer } from './answer.input';
import type { StudyEventData, StudyRef } from './learning.contract';

export interface ReviewedQuestion {
  questionId: string;
  question: string;
  /** Null if there was none. */
  answer: QuestionAnswer | null;
  correct: boolean;
  /** The section that teaches it. */
  sectionId: string | null;
  sectionTitle: string | null;
  /** Only after a pass. */
  correctAnswer?: QuestionAnswer;
  tolerance?: number;
  explanation?: string;
}

interface AttemptBase {
  id: string;
  moduleId: string;
  passingScore: number;
  expiresAt: string;
  questions: AskedQuestion[];
  /** By question id. */
  answers: Record<string, QuestionAnswer>;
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
  /** How many more the learner may start. Absent if the quiz sets no limit. */
  attemptsLeft?: number;
}

export type QuizAttempt = OpenAttempt | GradedAttempt;

/** An attempt keeps the course that it started in. */
interface AttemptEventData extends StudyEventData {
  attemptId: string;
}

/** The quiz as it stood when an attempt started, with the questions that it drew, as they are shown. */
export interface QuizSnapshot {
  questions: (ShownQuestion & { sectionId: string | null; sectionTitle: string | null })[];
  passingScore: number;
  expiresAt: string;
}

export interface Grade {
  score: number;
  passed: boolean;
  timedOut: boolean;
}

interface AttemptRef {
  attemptId: string;
}

export type AttemptEvent =
  | DomainEvent<'academy.progress.attempt-started.v1', AttemptEventData & QuizSnapshot>
  | DomainEvent<
      'academy.progress.question-answered.v1',
      AttemptEventData & { questionId: string; option: number }
    >
  // For the other types of question. `indexes` is null if the answer was typed: it is then in a
  // table, from which it can be erased.
  | DomainEvent<
      'academy.progress.answer-saved.v1',
      AttemptEventData & { questionId: string; indexes: number[] | null; correct: boolean }
    >
  | DomainEvent<'academy.progress.answer-cleared.v1', AttemptEventData & { questionId: string }>
  | DomainEvent<'academy.progress.attempt-graded.v1', AttemptEventData & Grade>;

declare module '../call' {
  interface Calls {
    'progress.start-attempt': Call<StudyRef, QuizAttempt>;
    'progress.latest-attempt': Call<{ moduleId: string }, QuizAttempt | null>;
    'progress.read-attempt': Call<AttemptRef, QuizAttempt>;
    'progress.answer-question': Call<
      AttemptRef & { questionId: string; answer: QuizAnswer },
      QuizAttempt
    >;
    'progress.submit-attempt': Call<AttemptRef & StudyRef, QuizAttempt>;
  }
}

declare module '../event' {
  interface Events {
    attempt: AttemptEvent;
  }
}
