import { stored } from '../../../../shared/lib/stored';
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
  typeof value === 'object' &&
  value !== null &&
  ['title', 'sections', 'questions'].every((key) => key in value);

/** Work that an earlier release kept may lack a field. */
function completed({ saved, base, draft }: Work): Work {
  const blank = newDraft([]);
  return { saved, base: { ...blank, ...base }, draft: { ...blank, ...draft } };
}

const isWorkById = (value: unknown): value is Record<string, Work> =>
  typeof value === 'object' &&
  value !== null &&
  Object.values(value).every(
    (work: Partial<Work> | null) => isDraft(work?.base) && isDraft(work?.draft),
  );

/** An admin's unsaved edits, by module, in this browser. */
export function unsavedWork(userId: string) {
  const store = stored('localStorage', `academy.unsaved-modules.${userId}`, isWorkById);
  const all = () =>
    new Map(Object.entries(store.read() ?? {}).map(([id, work]) => [id, completed(work)]));

  return {
    all,
    /** Null forgets it. Says whether the browser took the change. */
    keep(moduleId: string, work: Work | null): boolean {
      const works = all();
      if (work) works.set(moduleId, work);
      else works.delete(moduleId);
      return store.write(works.size > 0 ? Object.fromEntries(works) : null);
    },
  };
}
