import type { Exercise, ExerciseWork } from '@academy/api-types';
import { type Answer, isSameAnswer } from '@academy/contracts/answers';

/** An answer that the server does not have yet. */
export interface Edit {
  value: Answer | null;
  /**
   * What the server may hold without anyone else having changed it: the answer that was on show
   * when the edit began, and the values sent since whose fate is unknown.
   */
  bases: (Answer | null)[];
  /** Why the server refused it. */
  problem?: string;
}

/** All that this device has yet to save of one exercise. */
export interface Draft {
  /** By field id. */
  edits: Record<string, Edit>;
  checked?: string[];
  /** The learner has finished it, believing that it is marked in this way. */
  submit?: Exercise['review'];
}

export const NO_DRAFT: Draft = { edits: {} };

export const isEmpty = ({ edits, checked, submit }: Draft) =>
  Object.keys(edits).length === 0 && !checked && !submit;

/** Whether another tab or device has saved something else in its field. */
export const isInConflict = ({ value, bases }: Edit, saved: Answer | undefined) =>
  ![value, ...bases].some((each) => isSameAnswer(each, saved));

export const getAnswer = (work: ExerciseWork, { edits }: Draft, fieldId: string): Answer | null => {
  const edit = edits[fieldId];
  return edit ? edit.value : (work.answers[fieldId] ?? null);
};

export function withEdit(draft: Draft, fieldId: string, edit: Edit | null): Draft {
  const { [fieldId]: _, ...others } = draft.edits;
  return { ...draft, edits: edit ? { ...others, [fieldId]: edit } : others };
}

export const listSendable = ({ edits }: Draft, work: ExerciseWork) =>
  Object.entries(edits).filter(
    ([id, edit]) => !edit.problem && !isInConflict(edit, work.answers[id]),
  );

/** Whether any of it waits for the learner to choose or correct something. */
export const needsLearner = (draft: Draft, work: ExerciseWork) =>
  listSendable(draft, work).length < Object.keys(draft.edits).length;
