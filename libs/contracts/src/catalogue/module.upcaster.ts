import { defineUpcaster } from '../upcaster';
import type { Module, ModuleVersion } from './module.contract';

type AddedField = 'goals' | 'skills' | 'captionsUrl';

interface StoredModuleVersion extends Omit<ModuleVersion, 'module'> {
  module: Omit<Module, AddedField> & Partial<Pick<Module, AddedField>>;
}

function upcast({ module, author }: StoredModuleVersion): ModuleVersion {
  return { module: { goals: [], skills: [], captionsUrl: null, ...module }, author };
}

const PUBLISHED = 'academy.catalogue.module-published.v1';
const DRAFTED = 'academy.catalogue.module-drafted.v1';

defineUpcaster({ from: PUBLISHED, to: PUBLISHED, upcast });
defineUpcaster({ from: DRAFTED, to: DRAFTED, upcast });
