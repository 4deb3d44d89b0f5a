import type { DomainEvent } from '../event';
import type { AnswerSource, Fallback, Rating } from './conversation.contract';

interface ExchangeRef {
  exchangeId: string;
  learnerId: string;
}

export interface Tokens {
  prompt: number;
  completion: number;
}

export interface QuestionAsked extends ExchangeRef {
  courseId: string;
  /** The learner's calendar day. */
  day: string;
  /** The `model` is taken from the day's allowances here, before it has written anything. */
  source: AnswerSource;
  fallback: Fallback | null;
  /** The course does not cover it. */
  isGap: boolean;
  /** Of the citations, best first. */
  moduleIds: string[];
}

/** A use of the model outside the chat. It is taken from the day's allowances, as a question is. */
export interface ModelRequested extends ExchangeRef, Pick<QuestionAsked, 'courseId' | 'day'> {
  purpose: 'feedback' | 'prompt';
}

export interface ModelFinished extends ExchangeRef {
  outcome: 'answered' | 'stopped' | 'failed';
  /** Null if the endpoint did not say. */
  tokens: Tokens | null;
}

// What was asked and answered stays in erasable tables.
export type ExchangeEvent =
  | DomainEvent<'academy.mentor.question-asked.v1', QuestionAsked>
  | DomainEvent<'academy.mentor.model-requested.v1', ModelRequested>
  | DomainEvent<'academy.mentor.model-finished.v1', ModelFinished>
  | DomainEvent<'academy.mentor.answer-rated.v1', ExchangeRef & { rating: Rating | null }>
  | DomainEvent<'academy.mentor.gap-dismissed.v1', ExchangeRef>;

declare module '../event' {
  interface Events {
    exchange: ExchangeEvent;
  }
}
