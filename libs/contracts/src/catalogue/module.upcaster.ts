import { defineUpcaster } from '../upcaster';
import { MAIN_COURSE_ID } from './course-id';
import type { Module, ModuleDeletion, ModuleVersion } from './module.contract';

/**
 * The fields that a stored module may lack, with the values that it then has. A new module starts
 * with the same values, so this is the one place for a new field's default.
 */
export function addedModuleFields() {
  return {
    goals: [],
    skills: [],
    captionsUrl: null,
    courseId: MAIN_COURSE_ID,
    chapter: null,
  } satisfies Partial<Module>;
}

type AddedField = keyof ReturnType<typeof addedModuleFields>;

interface StoredModuleVersion extends Omit<ModuleVersion, 'module'> {
  module: Omit<Module, AddedField> & Partial<Pick<Module, AddedField>>;
}

function upcast({ module, author }: StoredModuleVersion): ModuleVersion {
  return { module: { ...addedModuleFields(), ...module }, author };
}

const PUBLISHED = 'academy.catalogue.module-published.v1';
const DRAFTED = 'academy.catalogue.module-drafted.v1';
const DELETED = 'academy.catalogue.module-deleted.v1';

defineUpcaster({ from: PUBLISHED, to: PUBLISHED, upcast });
defineUpcaster({ from: DRAFTED, to: DRAFTED, upcast });
defineUpcaster({
  from: DELETED,
  to: DELETED,
  upcast: (stored: { moduleId: string }): ModuleDeletion => ({ author: 'admin', ...stored }),
});
