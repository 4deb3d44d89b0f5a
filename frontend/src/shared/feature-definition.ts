import type { LiveNotice, User } from '@academy/api-types';
import type { Query, QueryKey } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Extra } from './course/current-course';

/** What a feature adds to the app. Each has one in its `feature.tsx`, listed in `app/features.ts`. */
export interface FeatureDefinition {
  routes?: FeatureRoute[];
  navigation?: NavigationEntry[];
  refreshes?: RefreshRule[];
}

export interface FeatureRoute {
  path: string;
  /**
   * Who is shown it. A visitor on a `signed-in` route is asked to sign in and is then brought
   * back, unless a `visitor` route has the same path.
   */
  access: 'signed-in' | 'visitor' | 'public';
  /** A visitor gets the site's links and footer around it, instead of a plain frame. */
  hasSiteHeader?: boolean;
  /** A link in a mail or on the console leads here, so it opens before an account has a name. */
  isMailLink?: boolean;
  /** It shows one course. Its menu entries name that course, and a learner can switch to another. */
  isAboutCourse?: boolean;
  /** It is about a course, and one without this extra has the 404 screen here and no menu entry. */
  extra?: Extra;
  /** Use `lazy`, unless it may be someone's first screen. */
  element: ReactElement;
}

export const isAboutCourse = (route: FeatureRoute) =>
  route.isAboutCourse === true || route.extra !== undefined;

/** A wide screen has `header`, a narrow one has `bottom`, and both have `account`. */
export type Menu = 'header' | 'bottom' | 'account';

export interface NavigationEntry {
  label: string;
  to: string;
  icon: LucideIcon;
  /** The menus that list it, with its position in each. Lower numbers come first. */
  menus: Partial<Record<Menu, number>>;
  /** Other routes on which it is marked as the current page. */
  covers?: string[];
  /** Hides it from a header that has no room. Such an entry must be in the account menu too. */
  headerClassName?: string;
  isShown?: (viewer: { user: User; isSelling: boolean; hasSeveralCourses: boolean }) => boolean;
}

/** The queries whose key begins with `queryKey` are read again on these live notices. */
export interface RefreshRule {
  queryKey: QueryKey;
  /** Narrows the queries under the key. */
  predicate?: (query: Query) => boolean;
  on: LiveNotice['type'][];
}
