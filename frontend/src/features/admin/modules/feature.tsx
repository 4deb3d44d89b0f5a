import { BookOpen } from 'lucide-react';
import { lazy } from 'react';
import { Navigate } from 'react-router-dom';
import type { AdminFeature } from '../shell/admin-feature';
import { dialogRoutes } from '../ui/use-dialog-route';
import { hiddenModules } from './hidden-modules-attention';

export const modulesFeature: AdminFeature = {
  permission: 'modules:read',
  menuEntry: {
    group: 'Content',
    order: 10,
    label: 'Modules',
    to: '/admin/modules',
    icon: BookOpen,
  },
  routes: [
    {
      path: 'modules',
      Component: lazy(() => import('./modules-page')),
      children: dialogRoutes('new', ':id/edit', ':id/preview', ':id/history', ':id/move'),
    },
    { path: 'modules/:id', element: <Navigate to="edit" replace /> },
  ],
  attentionSources: [hiddenModules],
};
