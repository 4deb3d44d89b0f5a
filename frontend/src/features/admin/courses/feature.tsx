import { BookCopy } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';
import { dialogRoutes } from '../ui/use-dialog-route';

export const coursesFeature: AdminFeature = {
  permission: 'courses:write',
  menuEntry: {
    group: 'Content',
    order: 0,
    label: 'Courses',
    to: '/admin/courses',
    icon: BookCopy,
  },
  routes: [
    {
      path: 'courses',
      Component: lazy(() => import('./course-list-page')),
      children: dialogRoutes('new'),
    },
    { path: 'courses/:id/:part?', Component: lazy(() => import('./course-page')) },
  ],
};
