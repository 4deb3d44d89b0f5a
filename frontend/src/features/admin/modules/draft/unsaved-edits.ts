import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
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
  const defaults = { ...DEFAULT_VALUES, courseId: MAIN_COURSE_ID };
  return { saved, base: { ...defaults, ...base }, draft: { ...defaults, ...draft } };
}

const NEW_KEY_PREFIX = 'new/';

/** An admin's unsaved edits, by module, in this browser. Each course can have one new module. */
export function unsavedEdits(userId: string, courseId: string) {
  const newKey = courseId === MAIN_COURSE_ID ? NEW_MODULE_ID : NEW_KEY_PREFIX + courseId;
  const isOffered = (key: string) =>
    key === newKey || (key !== NEW_MODULE_ID && !key.startsWith(NEW_KEY_PREFIX));
  const store = unsavedStore<ModuleEdit>(
    `academy.unsaved-modules.${userId}`,
    (edit) => isDraft(edit?.base) && isDraft(edit?.draft),
  );
  return {
    save: (moduleId: string, edit: ModuleEdit | null) =>
      store.save(moduleId === NEW_MODULE_ID ? newKey : moduleId, edit),
    list: () =>
      new Map(
        [...store.list()]
          .filter(([key]) => isOffered(key))
          .map(([key, edit]) => [key === newKey ? NEW_MODULE_ID : key, withAllFields(edit)]),
      ),
  };
}
