import type { FieldErrors, QuestionInput, QuickQuestion } from '@academy/api-types';
import { MAX_QUESTION_NUMBER } from '@academy/contracts/questions';
import type { NumberRule } from '../../../../shared/numbers/read-number';
import { numberProblem, type TypedNumber } from '../../../../shared/numbers/typed-number';

export type QuestionType = NonNullable<QuestionInput['type']>;

export const TYPE_LABELS: Record<QuestionType, string> = {
  single: 'One right answer',
  multiple: 'Several right answers',
  number: 'A number',
  text: 'A short answer',
  ordering: 'Ordering',
  matching: 'Matching',
};

/** A question as its form holds it. It keeps what was typed for another type, until it is saved. */
export interface DraftQuestion extends Omit<QuestionInput, 'id' | 'correctNumber' | 'tolerance'> {
  id: string;
  explanation: string;
  correctNumber?: TypedNumber;
  tolerance?: TypedNumber;
  /** Of a quick question. */
  after?: string;
}

export const BLANK_OPTIONS = ['', '', '', ''];

export const NUMBER_RULE: NumberRule = {
  kind: 'decimal',
  min: -MAX_QUESTION_NUMBER,
  max: MAX_QUESTION_NUMBER,
};
export const TOLERANCE_RULE: NumberRule = { ...NUMBER_RULE, min: 0 };

/** What the server could not be sent, or would put less plainly. */
export function findQuestionErrors(question: DraftQuestion): FieldErrors {
  const { type, correctNumber = null, tolerance = null } = question;
  const errors: FieldErrors = {};
  const numberError = type === 'number' && numberProblem(correctNumber, NUMBER_RULE);
  const toleranceError = type === 'number' && numberProblem(tolerance, TOLERANCE_RULE, false);
  if (numberError) errors.correctNumber = numberError;
  if (toleranceError) errors.tolerance = toleranceError;
  if (type === 'multiple' && listRightOptions(question).length === 0) {
    errors.correctAnswers = 'Tick at least one';
  }
  if (type === 'text' && listAccepted(question).length === 0) {
    errors.acceptedAnswers = 'Must not be empty';
  }
  return errors;
}

/** Options may have been removed while the question had another type. */
export const listRightOptions = ({ options = BLANK_OPTIONS, correctAnswers = [] }: DraftQuestion) =>
  correctAnswers.filter((index) => index < options.length);

export const listMatches = ({ options = BLANK_OPTIONS, matches = [] }: DraftQuestion) =>
  options.map((_, index) => matches[index] ?? '');

const listAccepted = ({ acceptedAnswers = [] }: DraftQuestion) =>
  acceptedAnswers.map((text) => text.trim()).filter(Boolean);

/** With only the fields of its own type, as it would be saved. It has no place in the module. */
export function toWrittenQuestion(draft: DraftQuestion): QuickQuestion {
  const { id, type, question, explanation, options = BLANK_OPTIONS } = draft;
  const common = { id, question, explanation };

  switch (type) {
    case 'multiple':
      return { ...common, type, options, correctAnswers: listRightOptions(draft) };
    case 'number': {
      const unit = draft.unit?.trim();
      const correctNumber = Number(draft.correctNumber);
      const tolerance = Number(draft.tolerance ?? 0);
      return { ...common, type, correctNumber, tolerance, ...(unit && { unit }) };
    }
    case 'text':
      return { ...common, type, acceptedAnswers: listAccepted(draft) };
    case 'ordering':
      return { ...common, type, options };
    case 'matching':
      return { ...common, type, options, matches: listMatches(draft) };
    default:
      return { ...common, options, correctAnswer: draft.correctAnswer ?? 0 };
  }
}
