import type { EditableResources, Versioned } from '@academy/contracts';
import type { TableColumnsType } from 'antd';
import type { ComponentType } from 'react';

export interface Listed {
  id: string;
  description: string;
  keywords?: string | null;
}

/** All that differs between the editors of tools, case studies and templates. */
export interface Kind<Item extends Listed> {
  /** Below `/api/admin`. */
  path: string;
  title: string;
  /** One of them, as in "Add Tool". */
  noun: string;
  itemsIn: (resources: EditableResources) => Versioned<Item>[];
  nameOf: (item: Item) => string;
  /** Those between the name and the actions. */
  columns: TableColumnsType<Item>;
  defaults: Partial<Item>;
  /** `item` is absent for a new one. */
  Fields: ComponentType<{ item?: Item }>;
}

export const required = [{ required: true, whitespace: true }];

export const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));
