import type { Call, OpenCall } from '../call';
import type { DomainEvent } from '../event';
import type { Versioned } from '../input';
import type { CaseStudy, CaseStudyInput } from './case-study.contract';
import type { StoredFile } from './file.contract';
import type { ModuleVersion } from './module.contract';
import type { SiteTexts } from './site-texts';
import type { TemplateEdit, TemplateInput } from './template.contract';
import type { Tool, ToolInput } from './tool.contract';

type StoredTemplate = TemplateInput & { file: StoredFile };

type Kinds<TemplateValue> =
  | { kind: 'tool'; id: string; value: ToolInput }
  | { kind: 'case-study'; id: string; value: CaseStudyInput }
  | { kind: 'template'; id: string; value: TemplateValue }
  | { kind: 'text'; id: keyof SiteTexts; value: SiteTexts[keyof SiteTexts] };

/** Whatever the catalogue holds besides modules. */
export type Resource = Kinds<StoredTemplate>;
export type ResourceEdit = Kinds<TemplateEdit>;
export type NewResource =
  | { kind: 'tool'; value: ToolInput }
  | { kind: 'case-study'; value: CaseStudyInput }
  | { kind: 'template'; value: TemplateEdit };
export type ResourceRef = Pick<Resource, 'kind' | 'id'>;
export type PlacedResource = Resource & { position: number };

export interface CatalogueResources {
  tools: Tool[];
  caseStudies: CaseStudy[];
  templates: (StoredTemplate & { id: string })[];
  texts: SiteTexts;
}

/** `GET /api/admin/resources`. */
export interface EditableResources {
  tools: Versioned<CatalogueResources['tools'][number]>[];
  caseStudies: Versioned<CatalogueResources['caseStudies'][number]>[];
  templates: Versioned<CatalogueResources['templates'][number]>[];
}

export type ResourceVersion = PlacedResource & Pick<ModuleVersion, 'author'>;

export type ResourceEvent =
  | DomainEvent<'academy.catalogue.resource-saved.v1', ResourceVersion>
  | DomainEvent<'academy.catalogue.resource-deleted.v1', ResourceRef>;

declare module '../call' {
  interface Calls {
    'catalogue.editable-resources': Call<null, EditableResources>;
    'catalogue.create-resource': Call<NewResource, { id: string; version: number }>;
    'catalogue.resources': OpenCall<null, CatalogueResources>;
    'catalogue.save-resource': Call<ResourceEdit & { version?: number }, { version: number }>;
    'catalogue.delete-resource': Call<ResourceRef, null>;
  }
}

declare module '../event' {
  interface Events {
    resource: ResourceEvent;
  }
}
