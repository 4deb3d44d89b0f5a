import type { QueryClient } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import type { AdminPermission } from '../../../shared/account/use-can';

/** In the order of the menu. */
export const MENU_GROUPS = ['People', 'Content', 'Sales', 'Integrations', 'Academy'] as const;

/** A permission in any one course, or one that must hold for the whole academy. */
export type Requirement = AdminPermission | { inAllCourses: AdminPermission };

/** A part of a feature. It may need more than the feature does. */
export interface Restricted {
  permission?: Requirement;
}

export interface MenuEntry {
  /** An entry without one stands at the top, under Home. */
  group?: (typeof MENU_GROUPS)[number];
  /** Its place in the group. The numbers go up in tens, to leave room. */
  order: number;
  label: string;
  /** The entry is also the current one on every page below this address. */
  to: string;
  icon: LucideIcon;
}

export interface AttentionItem {
  /** `critical` harms learners or money now, `warning` should be dealt with, and `info` can wait. */
  severity: 'critical' | 'warning' | 'info';
  title: string;
  detail: string;
  /** Where it is dealt with, if that is not the page of its source. */
  to?: string;
}

/** One thing that the home page checks. */
export interface AttentionSource extends Restricted {
  /** Completes "Could not check". */
  subject: string;
  /** The page on which its items are dealt with. */
  to: string;
  /** Resolves with no items if all is well, and rejects if it cannot tell. */
  check: (client: QueryClient) => Promise<AttentionItem[]>;
}

/** What one folder of the back office adds to its frame. */
export interface AdminFeature {
  /** Whoever lacks it sees nothing of the feature, and is refused at its addresses. */
  permission: Requirement;
  menuEntry: MenuEntry;
  /** Their paths are relative to `/admin`. */
  routes: (RouteObject & Restricted)[];
  attentionSources?: AttentionSource[];
  /** Shown on the home page, below what needs attention. */
  HomePanel?: ComponentType;
}
