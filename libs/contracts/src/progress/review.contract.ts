import type { Call } from '../call';
import type { QuestionAnswer, AskedQuestion } from '../catalogue/question.contract';
import type { DomainEvent } from '../event';
import { IsSlug } from '../input';
import { QuizAnswer } from './answer.input';
import type { StudyEventData } from './learning.contract';

/** One question of a quiz or a lesson, as it stands after the learner last met it on `day`. */
export interface ReviewCard extends Omit<StudyEventData, 'courseId'> {
  questionId: string;
  correct: boolean;
  /** FSRS's model of the learner's memory. */
  memory: { stability: number; difficulty: number };
  dueDay: string;
}

export type CardEvent =
  | DomainEvent<'academy.progress.card-scheduled.v1', ReviewCard>
  // `lastMet` is the `day` before this one, which set the order that the options were shown in.
  // It is null if they were shown as written.
  | DomainEvent<
      'academy.progress.card-reviewed.v1',
      ReviewCard & { courseId: string; finishesRound: boolean; lastMet: string | null }
    >;

/** A round that ended with no last answer, because the questions that were left are gone. */
export type RoundCutShort = DomainEvent<
  'academy.progress.round-cut-short.v1',
  { learnerId: string; day: string }
>;

export interface ReviewQuestion extends Omit<AskedQuestion, 'id'> {
  courseId: string;
  moduleId: string;
  questionId: string;
  /** `early` is not due yet, and fills up a round that would be too short. */
  why: 'missed' | 'due' | 'early';
}

/** `GET /api/review`: today's round. */
export interface ReviewRound {
  /** What is left of it, missed ones first. */
  questions: ReviewQuestion[];
  answeredToday: number;
  rightToday: number;
  /** How many questions the learner has in review. */
  total: number;
  /** What answering the rest earns. Only a day's first finished round earns any. */
  xp: number;
}

/** `POST /api/review/answers`. The day's first answer stands, so it is safe to repeat. */
export class ReviewAnswer extends QuizAnswer {
  @IsSlug()
  moduleId!: string;

  @IsSlug()
  questionId!: string;
}

/** @schemaName ReviewVerdict */
export interface AnswerFeedback {
  correct: boolean;
  /** For a question of a quiz, only once that has been passed. */
  correctAnswer?: QuestionAnswer;
  tolerance?: number;
  explanation?: string;
  sectionId: string | null;
  /** The day on which it is next due, and how many days off that is. */
  dueDay: string;
  dueInDays: number;
}

declare module '../call' {
  interface Calls {
    'progress.review': Call<null, ReviewRound>;
    'progress.answer-review': Call<ReviewAnswer, AnswerFeedback>;
  }
}

declare module '../event' {
  interface Events {
    reviewCard: CardEvent;
    reviewRound: RoundCutShort;
  }
}
