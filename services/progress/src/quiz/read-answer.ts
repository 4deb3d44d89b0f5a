import {
  ANSWER_FIELDS,
  fromAnswerInput,
  invalid,
  type QuestionAnswer,
  type AskedQuestion,
  type QuizAnswer,
} from '@academy/contracts';

/** The answer that an input gives to this question, or null if it leaves it blank. */
export function readAnswer(question: AskedQuestion, input: QuizAnswer): QuestionAnswer | null {
  const { type = 'single' } = question;
  const field = ANSWER_FIELDS[type];
  if (input[field] === undefined) throw invalid({ [field]: 'Is required' });
  const answer = fromAnswerInput(question, input);
  if (answer === null || typeof answer === 'string' || type === 'number') return answer;

  const problem = findIndexProblem(question, [answer].flat());
  if (problem) throw invalid({ [field]: problem });
  return Array.isArray(answer) && type === 'multiple' ? answer.toSorted((a, b) => a - b) : answer;
}

/** For an answer that is graded at once. */
export function requireAnswer(question: AskedQuestion, input: QuizAnswer): QuestionAnswer {
  const answer = readAnswer(question, input);
  if (answer !== null) return answer;
  throw invalid({ [ANSWER_FIELDS[question.type ?? 'single']]: 'Must not be empty' });
}

function findIndexProblem({ type, options, matches }: AskedQuestion, indexes: number[]) {
  const { length } = matches ?? options;
  if (indexes.some((index) => index >= length)) return `Must be from 0 to ${length - 1}`;
  if (type !== 'matching' && new Set(indexes).size < indexes.length) return 'Must all be different';
  const needsAll = type === 'ordering' || type === 'matching';
  return needsAll && indexes.length !== options.length
    ? `Must have ${options.length} items`
    : undefined;
}
