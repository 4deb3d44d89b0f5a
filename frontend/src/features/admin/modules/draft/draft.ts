import type { FieldErrors, Module, ModuleInput, Question, Section } from '@academy/contracts';
import { FieldsError } from '../../../../shared/api/errors';
import { numberProblem, type TypedNumber } from '../../../../shared/numbers/typed-number';
import { NUMBER_RULES, type NumberName } from './numbers';

export interface DraftSection extends Omit<Section, 'estimatedMinutes'> {
  estimatedMinutes: TypedNumber;
}

/** A module as its form holds it. It has no `totalModules`, since learners see the real count. */
export interface Draft
  extends
    Omit<Module, 'id' | 'version' | 'totalModules' | 'content' | 'quiz' | NumberName>,
    Record<NumberName, TypedNumber> {
  sections: DraftSection[];
  questions: Question[];
  shuffleOptions: boolean;
}

const QUIZ_DEFAULTS = { passingScore: 70, timeLimit: 15, shuffleOptions: true };

/** Made here, so that a question can name a section that is not saved yet. */
function newId(prefix: string): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return prefix + Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const newSection = (title = ''): Section => ({
  id: newId('s'),
  title,
  content: '',
  estimatedMinutes: 10,
});

export const newQuestion = (fields: Partial<Omit<Question, 'id'>> = {}): Question => ({
  question: '',
  options: ['', '', '', ''],
  correctAnswer: 0,
  explanation: '',
  sectionId: null,
  ...fields,
  id: newId('q'),
});

/** It is hidden from learners, and comes after the others. */
export const newDraft = (others: Pick<Module, 'moduleNumber'>[]): Draft => ({
  ...{ title: '', description: '', category: 'Customer Acquisition', difficulty: 'Beginner' },
  status: 'draft',
  moduleNumber: Math.max(0, ...others.map(({ moduleNumber }) => moduleNumber)) + 1,
  estimatedMinutes: 30,
  ...{ preview: false, objectives: [], goals: [], skills: [] },
  ...{ imageUrl: null, videoUrl: null, videoThumbnail: null, captionsUrl: null },
  sections: [newSection('Introduction')],
  questions: [],
  ...QUIZ_DEFAULTS,
});

export function draftOf({ id, version, totalModules, content, quiz, ...details }: Module): Draft {
  return { ...details, sections: content.sections, questions: [], ...QUIZ_DEFAULTS, ...quiz };
}

/** What is wrong with its numbers, under the names that the server would use. */
export function numberErrorsOf(draft: Draft): FieldErrors {
  const problems = [
    ['estimatedMinutes', numberProblem(draft.estimatedMinutes, NUMBER_RULES.estimatedMinutes)],
    ['moduleNumber', numberProblem(draft.moduleNumber, NUMBER_RULES.moduleNumber)],
    ['quiz.passingScore', numberProblem(draft.passingScore, NUMBER_RULES.passingScore)],
    ['quiz.timeLimit', numberProblem(draft.timeLimit, NUMBER_RULES.timeLimit)],
    ...draft.sections.map(({ estimatedMinutes }, index) => [
      `content.sections.${index}.estimatedMinutes`,
      numberProblem(estimatedMinutes, NUMBER_RULES.estimatedMinutes),
    ]),
  ];
  return Object.fromEntries(problems.filter(([, problem]) => problem)) as FieldErrors;
}

/** Throws if one of its numbers is wrong. */
export function inputOf(draft: Draft): ModuleInput {
  const errors = numberErrorsOf(draft);
  if (Object.keys(errors).length > 0) throw new FieldsError(errors);

  const { sections, questions, passingScore, timeLimit, shuffleOptions, ...details } = draft;
  const isSection = (sectionId: string | null) => sections.some(({ id }) => id === sectionId);

  return {
    ...details,
    estimatedMinutes: Number(details.estimatedMinutes),
    moduleNumber: Number(details.moduleNumber),
    objectives: objectivesOf(draft),
    content: {
      sections: sections.map((section) => ({
        // The server keeps a field that it is not sent.
        keywords: null,
        ...section,
        estimatedMinutes: Number(section.estimatedMinutes),
      })),
    },
    quiz: {
      passingScore: Number(passingScore),
      timeLimit: Number(timeLimit),
      shuffleOptions,
      questions: questions.map((each) =>
        isSection(each.sectionId) ? each : { ...each, sectionId: null },
      ),
    },
  };
}

export const objectivesOf = ({ objectives }: Draft) =>
  objectives.map((each) => each.trim()).filter(Boolean);

/** Whatever the order of the keys, which the database does not keep. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  return Object.keys({ ...a, ...b }).every((key) =>
    isSame(Reflect.get(a, key), Reflect.get(b, key)),
  );
}
