import { IsInt, Max, Min } from 'class-validator';
import type { Call } from '../call';
import type { Question } from '../catalogue/module.contract';
import { MAX_OPTIONS } from '../catalogue/quiz.input';
import type { DomainEvent } from '../event';
import type { StudyEventData, StudyRef } from './learning.contract';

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

export class QuizAnswer {
  @IsInt()
  @Min(0)
  @Max(MAX_OPTIONS - 1)
  option!: number;
}

/** An attempt keeps the course that it started in. */
interface AttemptEventData extends StudyEventData {
  attemptId: string;
}

/** The quiz as it stood when an attempt started, with its options in the order shown. */
export interface QuizSnapshot {
  questions: (Question & { sectionTitle: string | null })[];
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
  | DomainEvent<'academy.progress.attempt-graded.v1', AttemptEventData & Grade>;

declare module '../call' {
  interface Calls {
    'progress.start-attempt': Call<StudyRef, QuizAttempt>;
    'progress.latest-attempt': Call<{ moduleId: string }, QuizAttempt | null>;
    'progress.read-attempt': Call<AttemptRef, QuizAttempt>;
    'progress.answer-question': Call<AttemptRef & QuizAnswer & { questionId: string }, QuizAttempt>;
    'progress.submit-attempt': Call<AttemptRef & StudyRef, QuizAttempt>;
  }
}

declare module '../event' {
  interface Events {
    attempt: AttemptEvent;
  }
}
