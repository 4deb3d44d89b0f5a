import type { Call, OpenCall } from '../call';
import type { ModuleInput } from './inputs';
import type { Lessons, Module, ModuleOutline } from './module';

/** A module as the gateway last saw it. */
export interface ModuleRef {
  moduleId: string;
  version: number;
}

export interface CatalogueCalls {
  /** The published modules, in order. */
  'catalogue.outlines': OpenCall<null, ModuleOutline[]>;
  'catalogue.lessons': OpenCall<{ moduleId: string }, { version: number; lessons: Lessons }>;

  'catalogue.list-modules': Call<null, (ModuleOutline & Pick<Module, 'status'>)[]>;
  'catalogue.read-module': Call<{ moduleId: string }, Module>;
  'catalogue.create-module': Call<ModuleInput, Module>;
  'catalogue.edit-module': Call<{ moduleId: string; changes: ModuleInput }, Module>;
  'catalogue.delete-module': Call<{ moduleId: string }, null>;
}
