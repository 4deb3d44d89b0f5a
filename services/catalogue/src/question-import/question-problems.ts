import { MAX_OPTIONS, QuestionInput, readInput, Refusal } from '@academy/contracts';
import { findKeyProblems } from '../modules/answer-key';

/** For the fields whose names mean nothing to someone who has only the file. */
const NAMES: Partial<Record<string, string>> = {
  correctNumber: 'answer',
  acceptedAnswers: 'accepted answers',
};
const ITEM_NAMES: Partial<Record<string, string>> = {
  options: 'Option',
  matches: 'Match',
  acceptedAnswers: 'Answer',
};

export const findOptionCountProblem = ({ length }: string[]) =>
  length < 2 || length > MAX_OPTIONS
    ? `A question has 2 to ${MAX_OPTIONS} options, and this has ${length}.`
    : undefined;

function findFieldProblems(question: QuestionInput) {
  try {
    return findKeyProblems(readInput(QuestionInput, question));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.fields ?? {};
  }
}

/** Why a quiz cannot hold this question, if it cannot. */
export function findQuestionProblem(question: QuestionInput): string | undefined {
  if (question.question === '') return 'The question is missing.';
  const countProblem = question.options && findOptionCountProblem(question.options);
  if (countProblem) return countProblem;

  const [first] = Object.entries(findFieldProblems(question));
  if (!first) return undefined;
  const [field, problem] = first;
  return problem.startsWith('Item ')
    ? `${problem.replace(/^Item (\d+):/, `${ITEM_NAMES[field] ?? 'Item'} $1`)}.`
    : `The ${NAMES[field] ?? field} ${problem.toLowerCase()}.`;
}
