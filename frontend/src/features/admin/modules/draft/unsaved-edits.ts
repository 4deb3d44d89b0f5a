import { isObject, unsavedStore } from '../../editing/unsaved-store';
import { newDraft, type Draft } from './draft';

/** An edit in progress. */
export interface Work {
  /** Absent from a module that is not saved yet. */
  saved?: { id: string; version: number };
  /** What the edit began from. */
  base: Draft;
  draft: Draft;
}

/** Stands for the id of a module that has none yet. No real id is empty. */
export const NEW = '';

const isDraft = (value: unknown) =>
  isObject(value) && ['title', 'sections', 'questions'].every((key) => key in value);

/** Work that an earlier release kept may lack a field. */
function completed({ saved, base, draft }: Work): Work {
  const blank = newDraft([]);
  return { saved, base: { ...blank, ...base }, draft: { ...blank, ...draft } };
}

/** An admin's unsaved edits, by module, in this browser. */
export function unsavedWork(userId: string) {
  const { all, keep } = unsavedStore<Work>(
    `academy.unsaved-modules.${userId}`,
    (work) => isDraft(work?.base) && isDraft(work?.draft),
  );
  return { keep, all: () => new Map([...all()].map(([id, work]) => [id, completed(work)])) };
}
