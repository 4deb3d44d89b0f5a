import type { Call, OpenCall } from '../call';
import type { DomainEvent } from '../event';
import type { Versioned } from '../input';
import type { CaseStudy, CaseStudyInput } from './case-study.contract';
import type { CourseRef } from './course-id';
import type { StoredFile } from './file.contract';
import type { ModuleVersion } from './module.contract';
import type { Confined } from './permitted-courses';
import type { SalesTexts, SiteTexts } from './site-texts';
import type { TemplateEdit, TemplateInput } from './template.contract';
import type { Tool, ToolInput } from './tool.contract';

type StoredTemplate = TemplateInput & { file: StoredFile };

type Kinds<TemplateValue> =
  | { kind: 'tool'; id: string; value: ToolInput }
  | { kind: 'case-study'; id: string; value: CaseStudyInput }
  | { kind: 'template'; id: string; value: TemplateValue }
  | { kind: 'text'; id: keyof SiteTexts; value: SiteTexts[keyof SiteTexts] };

/**
 * Whatever a course holds besides modules. The id of a tool, case study or template is unique in the
 * academy, as a module's is. The texts of the whole academy are kept with the main course.
 */
export type Resource = Kinds<StoredTemplate>;
export type ResourceEdit = Kinds<TemplateEdit>;
export type NewResource =
  | { kind: 'tool'; value: ToolInput }
  | { kind: 'case-study'; value: CaseStudyInput }
  | { kind: 'template'; value: TemplateEdit };
export type ResourceRef = Pick<Resource, 'kind' | 'id'>;
export type PlacedResource = Resource & { position: number };

/** One course's. */
export interface CatalogueResources {
  tools: Tool[];
  caseStudies: CaseStudy[];
  templates: (StoredTemplate & { id: string })[];
  texts: SalesTexts;
}

/** `GET /api/admin/resources`. */
export interface EditableResources {
  tools: Versioned<CatalogueResources['tools'][number]>[];
  caseStudies: Versioned<CatalogueResources['caseStudies'][number]>[];
  templates: Versioned<CatalogueResources['templates'][number]>[];
}

export type ResourceVersion = PlacedResource & CourseRef & Pick<ModuleVersion, 'author'>;

export type ResourceDeletion = ResourceRef & CourseRef & Pick<ModuleVersion, 'author'>;

export type ResourceEvent =
  | DomainEvent<'academy.catalogue.resource-saved.v1', ResourceVersion>
  | DomainEvent<'academy.catalogue.resource-deleted.v1', ResourceDeletion>;

declare module '../call' {
  interface Calls {
    'catalogue.editable-resources': Call<CourseRef, EditableResources>;
    'catalogue.create-resource': Call<
      Confined<NewResource & Partial<CourseRef>>,
      { id: string; version: number }
    >;
    /** As learners get them, so without those whose switch is off. */
    'catalogue.resources': OpenCall<CourseRef, CatalogueResources>;
    /** Null if there is no such item. */
    'catalogue.course-of-resource': Call<
      { kind: NewResource['kind']; id: string },
      CourseRef | null
    >;
    'catalogue.save-resource': Call<
      Confined<ResourceEdit & Partial<CourseRef> & { version?: number }>,
      { version: number }
    >;
    'catalogue.delete-resource': Call<Confined<ResourceRef>, null>;
  }
}

declare module '../event' {
  interface Events {
    resource: ResourceEvent;
  }
}
