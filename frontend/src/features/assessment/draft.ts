import type { AskedQuestion } from '@academy/api-types';
import { createStorageItem } from '../../shared/lib/storage-item';

/** An assessment under way: the chosen option by question id, and the question on show. */
export interface Draft {
  answers: Partial<Record<string, number>>;
  index: number;
}

export const NEW_DRAFT: Draft = { answers: {}, index: 0 };

const isIndex = (value: unknown) => Number.isInteger(value) && Number(value) >= 0;

function isDraft(value: unknown): value is Draft {
  const { answers, index } = (value ?? {}) as Partial<Record<keyof Draft, unknown>>;
  if (typeof answers !== 'object' || answers === null) return false;
  return isIndex(index) && Object.values(answers).every(isIndex);
}

export const storedDraft = (userId: string, courseId: string) =>
  createStorageItem('sessionStorage', `academy.assessment.draft.${userId}.${courseId}`, isDraft);

/** The questions may have changed since the draft was stored. None of them can be skipped. */
export function fitToQuestions(draft: Draft, questions: AskedQuestion[]): Draft {
  const answers: Draft['answers'] = {};
  for (const { id, options } of questions) {
    const option = draft.answers[id];
    if (option !== undefined && option < options.length) answers[id] = option;
  }
  const unanswered = questions.findIndex(({ id }) => !(id in answers));
  const furthest = unanswered < 0 ? questions.length - 1 : unanswered;
  return { answers, index: Math.min(draft.index, furthest) };
}
