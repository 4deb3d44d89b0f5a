import { Library } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';
import { dialogRoutes } from '../ui/use-dialog-route';

const ResourcesPage = lazy(() => import('./resources-page'));

export const resourcesFeature: AdminFeature = {
  permission: 'resources:read',
  menuEntry: {
    group: 'Content',
    order: 30,
    label: 'Resources',
    to: '/admin/resources',
    icon: Library,
  },
  routes: [
    { path: 'resources', Component: ResourcesPage },
    {
      path: 'resources/:kind',
      Component: ResourcesPage,
      children: dialogRoutes('new', ':id/edit'),
    },
  ],
};
