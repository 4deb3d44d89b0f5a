import type { AnswerKey, FieldErrors, WrittenQuestionInput } from '@academy/contracts';

type KeyInput = Omit<WrittenQuestionInput, 'question'>;

const REQUIRED_FIELDS = {
  single: ['options', 'correctAnswer'],
  multiple: ['options', 'correctAnswers'],
  number: ['correctNumber'],
  text: ['acceptedAnswers'],
  ordering: ['options'],
  matching: ['options', 'matches'],
} as const;

const countDistinct = (texts: string[]) => new Set(texts.map((text) => text.trim())).size;

/** The rules that span a question's fields. Each field has passed its own checks. */
export function findKeyProblems(input: KeyInput): FieldErrors {
  const { type = 'single', options = [], correctAnswer = 0, correctAnswers = [] } = input;
  const { matches = [] } = input;
  const missing = REQUIRED_FIELDS[type].filter((field) => input[field] === undefined);
  if (missing.length > 0) return Object.fromEntries(missing.map((field) => [field, 'Is required']));

  const problems: FieldErrors = {};
  const range = `from 0 to ${options.length - 1}`;
  if (type === 'single' && correctAnswer >= options.length) {
    problems.correctAnswer = `Must be the index of an option, ${range}`;
  }
  if (type === 'multiple' && correctAnswers.some((index) => index >= options.length)) {
    problems.correctAnswers = `Must be indexes of options, ${range}`;
  } else if (type === 'multiple' && new Set(correctAnswers).size < correctAnswers.length) {
    problems.correctAnswers = 'Must all be different';
  }
  // A learner could not tell which of two that are alike goes where.
  if ((type === 'ordering' || type === 'matching') && countDistinct(options) < options.length) {
    problems.options = 'Must all be different';
  }
  if (type === 'matching' && matches.length !== options.length) {
    problems.matches = `Must have one for each of the ${options.length} options`;
  } else if (type === 'matching' && countDistinct(matches) < 2) {
    problems.matches = 'Must not all be the same';
  }
  return problems;
}

/** The fields of the question's own type, of an input in which `findKeyProblems` finds nothing. */
export function toAnswerKey(input: KeyInput): AnswerKey {
  const { type, options = [], correctAnswer = 0, correctAnswers = [], matches = [] } = input;
  const { correctNumber = 0, tolerance = 0, unit, acceptedAnswers = [] } = input;

  switch (type) {
    case 'multiple':
      return { type, options, correctAnswers: correctAnswers.toSorted((a, b) => a - b) };
    case 'number':
      return { type, correctNumber, tolerance, ...(unit && { unit }) };
    case 'text':
      return { type, acceptedAnswers: acceptedAnswers.map((text) => text.trim()) };
    case 'ordering':
      return { type, options };
    case 'matching':
      return { type, options, matches: matches.map((text) => text.trim()) };
    default:
      return { options, correctAnswer };
  }
}
