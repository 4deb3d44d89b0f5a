import { GraduationCap } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';

export const learnersFeature: AdminFeature = {
  permission: 'learners:list',
  menuEntry: {
    group: 'People',
    order: 20,
    label: 'Learners',
    to: '/admin/learners',
    icon: GraduationCap,
  },
  routes: [
    { path: 'learners', Component: lazy(() => import('./learner-list-page')) },
    { path: 'learners/:id', Component: lazy(() => import('./learner-page')) },
  ],
};
