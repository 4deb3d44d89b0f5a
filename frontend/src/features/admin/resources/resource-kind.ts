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
  /** Its name is also the last part of the list's address. */
  collection: ResourceCollection<Item, Values>;
  title: string;
  /** One of them, as in "Add Tool". */
  noun: string;
  getName: (item: Item) => string;
  /** Those between the name and the actions. */
  columns: TableColumnsType<Item>;
  defaults: Partial<Values>;
  /** `item` is absent for a new one. */
  Fields: ComponentType<{ item?: Item }>;
}

export const resourceListPath = (name: string) => `/admin/resources/${name}`;
