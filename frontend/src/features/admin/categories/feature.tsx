import { FolderTree } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';

export const categoriesFeature: AdminFeature = {
  permission: 'modules:write',
  menuEntry: {
    group: 'Content',
    order: 20,
    label: 'Categories',
    to: '/admin/categories',
    icon: FolderTree,
  },
  routes: [{ path: 'categories', Component: lazy(() => import('./categories-page')) }],
};
