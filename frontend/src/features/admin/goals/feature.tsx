import { Trophy } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';
import { dialogRoutes } from '../ui/use-dialog-route';

export const goalsFeature: AdminFeature = {
  permission: 'goals:read',
  menuEntry: { group: 'Content', order: 40, label: 'Quests', to: '/admin/quests', icon: Trophy },
  routes: [
    {
      path: 'quests',
      Component: lazy(() => import('./goals-page')),
      children: dialogRoutes('new', ':id/edit', 'challenges/new', 'challenges/:id/edit'),
    },
  ],
};
