import type { QuestionAnswer, AskedQuestion, QuestionType } from '../catalogue/question.contract';
import type { QuizAnswer } from '../progress/answer.input';

/** The field of a request that holds the answer to each type of question. */
export const ANSWER_FIELDS = {
  single: 'option',
  multiple: 'options',
  number: 'number',
  text: 'text',
  ordering: 'order',
  matching: 'matches',
} as const satisfies Record<QuestionType, keyof QuizAnswer>;

type Typed = Pick<AskedQuestion, 'type'>;

/** Whether the learner types the answer, and does not choose it. */
export const isTyped = ({ type }: Typed) => type === 'number' || type === 'text';

/** The answer that a request gives, or null if it is blank. */
export function fromAnswerInput(
  { type = 'single' }: Typed,
  input: QuizAnswer,
): QuestionAnswer | null {
  const answer = input[ANSWER_FIELDS[type]] ?? null;
  return Array.isArray(answer) && answer.length === 0 ? null : answer;
}

/** The request that gives this answer. Null takes an answer back. */
export const toAnswerInput = (question: Typed, answer: QuestionAnswer | null): QuizAnswer => ({
  [ANSWER_FIELDS[question.type ?? 'single']]: answer ?? (isTyped(question) ? null : []),
});
