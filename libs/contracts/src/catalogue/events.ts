import type { Fact } from '../event';
import type { Module } from './module';

export interface ModuleVersion {
  module: Module;
  /** Whether this version came from the course files or from an admin. */
  author: 'course-files' | 'admin';
}

export type ModuleEvent =
  | Fact<'academy.catalogue.module-published.v1', ModuleVersion>
  | Fact<'academy.catalogue.module-drafted.v1', ModuleVersion>
  | Fact<'academy.catalogue.module-deleted.v1', { moduleId: string }>;
