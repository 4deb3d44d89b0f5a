import type { QuestionAnswer, AskedQuestion } from '@academy/api-types';

export type Asked = Omit<AskedQuestion, 'id'>;

/** What the control of each type of question is given. */
export interface AnswerProps {
  question: Asked;
  /** Null until there is a whole one. */
  answer: QuestionAnswer | null;
  onAnswer: (answer: QuestionAnswer | null) => void;
}
