import type { CourseExtras } from '@academy/api-types';
import type { TableColumnsType } from 'antd';
import type { ComponentType } from 'react';
import type { Versioned } from '../editing/collection';
import type { ResourceCollection } from './queries';

export interface Resource extends Versioned {
  description: string;
  keywords?: string | null;
}

/** All that differs between the editors of tools, case studies and templates. */
export interface ResourceKind<Item extends Resource, Values> {
  /** The last part of the list's address. */
  key: string;
  /** A course has this kind only while that switch is on. */
  extra?: keyof CourseExtras;
  getCollection: (courseId: string) => ResourceCollection<Item, Values>;
  title: string;
  /** One of them, as in "Add Tool". */
  noun: string;
  getName: (item: Item) => string;
  /** Those between the name and the actions. */
  columns: TableColumnsType<Item>;
  defaults: Partial<Values>;
  /** `item` is absent for a new one. */
  Fields: ComponentType<{ item?: Item; courseId: string }>;
}

export const resourceListPath = (name: string) => `/admin/resources/${name}`;
