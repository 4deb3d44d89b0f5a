import type { Paging } from '../accounts/inputs';
import type { Call } from '../call';
import type { EditableResources, EditableTexts } from '../catalogue/edits';
import type { ModuleVersion } from '../catalogue/events';
import type { Module, ModuleOutline } from '../catalogue/module';
import type { NewResource } from '../catalogue/resources';
import type { Upload, UploadPurpose, UploadQuery } from '../catalogue/uploads';
import type { DomainEvent } from '../event';
import { Field, line, list, slug, Trimmed } from '../input/fields';
import { Version } from '../input/version';

export * from '../catalogue/edits';
export * from '../catalogue/uploads';

/** An item of `GET /api/admin/modules`. */
export type ListedModule = ModuleOutline & Pick<Module, 'status'> & { createdAt: string };

export class ModuleOrder {
  /** These take, in this order, the places that they hold between them. */
  @Field(list(slug, { min: 2, max: 1000 })) moduleIds!: string[];
}

export class Restoration {
  /** The newest version that the admin has seen. If there is a newer one, nothing is restored. */
  @Version() version?: number;
}

export interface VersionEntry extends Pick<Module, 'version' | 'status' | 'title'> {
  savedAt: string;
  author: ModuleVersion['author'];
  editorId: string | null;
}

/** An item of `GET /api/admin/modules/{id}/versions`, newest first. */
export interface ListedVersion extends VersionEntry {
  /** Null for the course files, and for an admin whose account is gone. */
  editorName: string | null;
}

export class CategoryInput {
  @Field(line({ max: 100 })) @Trimmed() name!: string;
}

/** An item of `GET /api/admin/categories`. Drafts are counted too. */
export interface Category {
  name: string;
  moduleCount: number;
}

interface VersionRef {
  moduleId: string;
  number: number;
}

export interface ContentOfficeCalls {
  'catalogue.order-modules': Call<ModuleOrder, null>;
  'catalogue.list-versions': Call<{ moduleId: string } & Paging, VersionEntry[]>;
  'catalogue.read-version': Call<VersionRef, Module>;
  'catalogue.restore-version': Call<VersionRef & Restoration, Module>;

  'catalogue.list-categories': Call<null, Category[]>;
  'catalogue.add-category': Call<CategoryInput, Category>;
  'catalogue.remove-category': Call<CategoryInput, null>;

  'catalogue.editable-resources': Call<null, EditableResources>;
  'catalogue.editable-texts': Call<null, EditableTexts>;
  'catalogue.create-resource': Call<NewResource, { id: string; version: number }>;

  'catalogue.upload-piece': Call<{ uploadId: string; position: number; base64: string }, null>;
  'catalogue.finish-upload': Call<{ uploadId: string } & UploadQuery, Upload>;
  /** Who holds a file now. An upload moves to the module or template that is saved with it. */
  'catalogue.find-file': Call<{ fileId: string }, { owner: string }>;
}

export type CategoryEvent =
  | DomainEvent<'academy.catalogue.category-added.v1', { name: string }>
  | DomainEvent<'academy.catalogue.category-removed.v1', { name: string }>;

export type FileUploaded = DomainEvent<
  'academy.catalogue.file-uploaded.v1',
  { fileId: string; purpose: UploadPurpose; type: string; size: number }
>;

export type ContentOfficeEvent = CategoryEvent | FileUploaded;
