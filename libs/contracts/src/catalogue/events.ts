import type { DomainEvent } from '../event';
import type { Module } from './module';
import type { PlacedResource, ResourceRef } from './resources';

export interface ModuleVersion {
  module: Module;
  /** Whether this version came from the course files or from an admin. */
  author: 'course-files' | 'admin';
}

export type ModuleEvent =
  | DomainEvent<'academy.catalogue.module-published.v1', ModuleVersion>
  | DomainEvent<'academy.catalogue.module-drafted.v1', ModuleVersion>
  | DomainEvent<'academy.catalogue.module-deleted.v1', { moduleId: string }>;

export type ResourceVersion = PlacedResource & Pick<ModuleVersion, 'author'>;

export type ResourceEvent =
  | DomainEvent<'academy.catalogue.resource-saved.v1', ResourceVersion>
  | DomainEvent<'academy.catalogue.resource-deleted.v1', ResourceRef>;
