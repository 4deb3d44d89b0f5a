import { isObject, unsavedStore } from '../../editing/unsaved-store';
import type { Draft } from './draft';
import { DEFAULT_VALUES } from './module-fields';

/** An edit in progress. */
export interface ModuleEdit {
  /** Absent from a module that is not saved yet. */
  saved?: { id: string; version: number };
  /** What the edit began from. */
  base: Draft;
  draft: Draft;
}

/** Stands for the id of a module that has none yet. No real id is empty. */
export const NEW_MODULE_ID = '';

const isDraft = (value: unknown) =>
  isObject(value) && ['title', 'sections', 'questions'].every((key) => key in value);

/** An edit that an earlier release kept may lack a field. */
function withAllFields({ saved, base, draft }: ModuleEdit): ModuleEdit {
  return { saved, base: { ...DEFAULT_VALUES, ...base }, draft: { ...DEFAULT_VALUES, ...draft } };
}

/** An admin's unsaved edits, by module, in this browser. */
export function unsavedEdits(userId: string) {
  const store = unsavedStore<ModuleEdit>(
    `academy.unsaved-modules.${userId}`,
    (edit) => isDraft(edit?.base) && isDraft(edit?.draft),
  );
  return {
    save: store.save,
    list: () => new Map([...store.list()].map(([id, edit]) => [id, withAllFields(edit)])),
  };
}
