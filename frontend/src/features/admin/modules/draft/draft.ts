import type { FieldErrors, Module, ModuleInput, WrittenSection } from '@academy/api-types';
import { FieldsError } from '../../../../shared/api/errors';
import { numberProblem, type TypedNumber } from '../../../../shared/numbers/typed-number';
import { toWrittenExercise, type DraftExercise } from '../exercise/draft-exercise';
import {
  BLANK_OPTIONS,
  findQuestionErrors,
  toWrittenQuestion,
  type DraftQuestion,
} from './draft-question';
import {
  DEFAULT_VALUES,
  FIELD_NAMES,
  MINUTES_RULE,
  readField,
  type DraftValues,
  type FieldValues,
} from './module-fields';
import { newId } from './new-id';

export interface DraftSection extends Omit<
  WrittenSection,
  'estimatedMinutes' | 'exercise' | 'quickQuestions'
> {
  estimatedMinutes: TypedNumber;
  exercise?: DraftExercise;
  quickQuestions?: DraftQuestion[];
}

/** A module as its form holds it. */
export interface Draft extends DraftValues {
  /** The form does not change it: a move has a dialog of its own. */
  courseId: string;
  sections: DraftSection[];
  questions: DraftQuestion[];
}

/** A draft whose numbers are all numbers. */
export interface ValidDraft extends FieldValues {
  courseId: string;
  sections: (DraftSection & { estimatedMinutes: number })[];
  questions: DraftQuestion[];
}

export const newSection = (title = ''): DraftSection => ({
  id: newId('s'),
  title,
  content: '',
  estimatedMinutes: 10,
});

export const newQuestion = (fields: Partial<Omit<DraftQuestion, 'id'>> = {}): DraftQuestion => ({
  question: '',
  options: BLANK_OPTIONS,
  correctAnswer: 0,
  explanation: '',
  sectionId: null,
  ...fields,
  id: newId('q'),
});

/** It is hidden from learners, and comes after the others. */
export const newDraft = (
  courseId: string,
  others: Pick<Module, 'moduleNumber'>[] = [],
  category = DEFAULT_VALUES.category,
): Draft => ({
  ...DEFAULT_VALUES,
  courseId,
  category,
  moduleNumber: Math.max(0, ...others.map(({ moduleNumber }) => moduleNumber)) + 1,
  sections: [newSection('Introduction')],
  questions: [],
});

export function toDraft({ id, version, totalModules, content, quiz, ...details }: Module): Draft {
  return { ...DEFAULT_VALUES, ...details, sections: content.sections, questions: [], ...quiz };
}

/** What keeps it from being saved, under the names that the server would use. */
function findErrors(draft: Draft): FieldErrors {
  const errors: FieldErrors = {};
  for (const name of FIELD_NAMES) {
    const { field, value } = readField(draft, name);
    const error = field.validate?.(value);
    if (error) errors[field.part === 'quiz' ? `quiz.${name}` : name] = error;
  }
  for (const [index, section] of draft.sections.entries()) {
    const { estimatedMinutes, exercise, quickQuestions = [] } = section;
    const error = numberProblem(estimatedMinutes, MINUTES_RULE);
    if (error) errors[`content.sections.${index}.estimatedMinutes`] = error;
    const exerciseError = exercise && numberProblem(exercise.estimatedMinutes, MINUTES_RULE);
    if (exerciseError)
      errors[`content.sections.${index}.exercise.estimatedMinutes`] = exerciseError;
    Object.assign(
      errors,
      findListErrors(quickQuestions, `content.sections.${index}.quickQuestions`),
    );
  }
  return { ...errors, ...findListErrors(draft.questions, 'quiz.questions') };
}

const findListErrors = (questions: DraftQuestion[], path: string): FieldErrors =>
  Object.fromEntries(
    questions.flatMap((question, index) =>
      Object.entries(findQuestionErrors(question)).map(([field, error]) => [
        `${path}.${index}.${field}`,
        error,
      ]),
    ),
  );

export function isValid(draft: Draft): draft is ValidDraft {
  return Object.keys(findErrors(draft)).length === 0;
}

/** The draft as it would be saved. */
export function normalize(draft: Draft): Draft {
  const normalized = { ...draft };
  for (const name of FIELD_NAMES) {
    const { field, value } = readField(draft, name);
    if (field.normalize) Object.assign(normalized, { [name]: field.normalize(value) });
  }
  return normalized;
}

/** Throws if one of its fields is wrong. */
export function toInput(typed: Draft): ModuleInput {
  const draft = normalize(typed);
  if (!isValid(draft)) throw new FieldsError(findErrors(draft));

  const { courseId, sections, questions, ...values } = draft;
  const { passingScore, timeLimit, shuffleOptions, questionsPerAttempt, maxAttempts, ...details } =
    values;

  return {
    ...details,
    content: { sections: sections.map((section) => toSectionInput(section, sections)) },
    quiz: {
      passingScore,
      timeLimit,
      shuffleOptions,
      questionsPerAttempt,
      maxAttempts,
      questions: questions.map((each) => ({
        ...toWrittenQuestion(each),
        sectionId: sections.find(({ id }) => id === each.sectionId)?.id ?? null,
      })),
    },
  };
}

/** The server keeps what it is not sent, so what a section lacks is said. */
const toSectionInput = (
  { exercise, quickQuestions = [], ...section }: ValidDraft['sections'][number],
  sections: DraftSection[],
) => ({
  keywords: null,
  ...section,
  exercise: exercise ? toWrittenExercise(exercise, sections) : null,
  quickQuestions: quickQuestions.map((each) => ({
    ...toWrittenQuestion(each),
    after: each.after ?? null,
  })),
});

/** Whatever the order of the keys, which the database does not keep. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  return Object.keys({ ...a, ...b }).every((key) =>
    isSame(Reflect.get(a, key), Reflect.get(b, key)),
  );
}
