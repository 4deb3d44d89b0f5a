import { lazy } from 'react';

/** Each is at `/admin/<path>`, and has the routes below that to itself. */
export const TABS = [
  { path: 'users', label: 'User Management', Page: lazy(() => import('./users/users.feature')) },
  { path: 'modules', label: 'Modules', Page: lazy(() => import('./modules/modules-page')) },
  {
    path: 'categories',
    label: 'Categories',
    Page: lazy(() => import('./categories/categories-page')),
  },
  { path: 'analytics', label: 'Analytics', Page: lazy(() => import('./analytics/analytics-page')) },
  { path: 'sales', label: 'Sales', Page: lazy(() => import('./orders/orders.feature')) },
  { path: 'resources', label: 'Resources', Page: lazy(() => import('./resources/resources-page')) },
  { path: 'quests', label: 'Quests', Page: lazy(() => import('./goals/goals-page')) },
  { path: 'settings', label: 'Settings', Page: lazy(() => import('./settings/settings-page')) },
  {
    path: 'integrations',
    label: 'Integrations',
    Page: lazy(() => import('./webhooks/webhooks.feature')),
  },
  { path: 'audit', label: 'Audit Trail', Page: lazy(() => import('./audit/audit-page')) },
  { path: 'system', label: 'System', Page: lazy(() => import('./system/system-page')) },
];
