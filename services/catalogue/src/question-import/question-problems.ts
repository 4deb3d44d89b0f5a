import { MAX_OPTIONS, QuestionInput, readInput, Refusal } from '@academy/contracts';

export const findOptionCountProblem = ({ length }: string[]) =>
  length < 2 || length > MAX_OPTIONS
    ? `A question has 2 to ${MAX_OPTIONS} options, and this has ${length}.`
    : undefined;

/** Why a quiz cannot hold this question, if it cannot. */
export function findQuestionProblem(question: QuestionInput): string | undefined {
  if (question.question === '') return 'The question is missing.';
  const countProblem = findOptionCountProblem(question.options);
  if (countProblem) return countProblem;
  try {
    readInput(QuestionInput, question);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const [field = '', problem = ''] = Object.entries(error.fields ?? {})[0] ?? [];
    return field === 'options'
      ? `${problem.replace(/^Item (\d+):/, 'Option $1')}.`
      : `The ${field} ${problem.toLowerCase()}.`;
  }
}
