import type { Question } from '../catalogue/module';
import type { DomainEvent } from '../event';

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

interface Attempted extends StudyEventData {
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

export type AttemptEvent =
  | DomainEvent<'academy.progress.attempt-started.v1', Attempted & QuizSnapshot>
  | DomainEvent<
      'academy.progress.question-answered.v1',
      Attempted & { questionId: string; option: number }
    >
  | DomainEvent<'academy.progress.attempt-graded.v1', Attempted & Grade>;

export type TimeStudied = DomainEvent<
  'academy.progress.time-studied.v1',
  StudyEventData & {
    seconds: number;
    /** The learner's total for `day`, over all modules. */
    secondsThatDay: number;
    /** The end of the counted span. No other report can count any part of that span. */
    until: string;
    /** It was reported too long after the end of `day` for a streak or a reward. */
    late?: true;
    /** It was spent in the daily review, and not in the module itself. */
    inReview?: true;
  }
>;

export type StreakExtended = DomainEvent<
  'academy.progress.streak-extended.v1',
  {
    learnerId: string;
    day: string;
    streak: number;
    /** A day without study that a change of time zone cut short, and that breaks no streak. */
    excusedDay?: string;
  }
>;
