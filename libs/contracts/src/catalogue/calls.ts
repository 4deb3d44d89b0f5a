import type { Call, OpenCall } from '../call';
import type { ModuleInput } from './inputs';
import type { Lessons, Module, ModuleOutline } from './module';
import type {
  CatalogueResources,
  ResourceEdit,
  ResourceRef,
  SearchQuery,
  SearchResults,
} from './resources';

/** A module as the gateway last saw it. */
export interface ModuleRef {
  moduleId: string;
  version: number;
}

/** A file is found only through the module or template whose lock covers it. */
export interface FileRef {
  owner: string;
  fileId: string;
}

export interface CatalogueCalls {
  /** The published modules, in order. */
  'catalogue.outlines': OpenCall<null, ModuleOutline[]>;
  'catalogue.lessons': OpenCall<{ moduleId: string }, { version: number; lessons: Lessons }>;
  'catalogue.resources': OpenCall<null, CatalogueResources>;
  /** The piece that begins at `offset`, with the size of the whole. */
  'catalogue.file': OpenCall<
    FileRef & { offset: number },
    { type: string; size: number; base64: string }
  >;
  'catalogue.search': Call<SearchQuery, SearchResults>;

  'catalogue.list-modules': Call<
    null,
    (ModuleOutline & Pick<Module, 'status'> & { createdAt: string })[]
  >;
  'catalogue.read-module': Call<{ moduleId: string }, Module>;
  'catalogue.create-module': Call<ModuleInput, Module>;
  'catalogue.edit-module': Call<{ moduleId: string; changes: ModuleInput }, Module>;
  'catalogue.delete-module': Call<{ moduleId: string }, null>;
  'catalogue.save-resource': Call<ResourceEdit & { version?: number }, { version: number }>;
  'catalogue.delete-resource': Call<ResourceRef, null>;
}
