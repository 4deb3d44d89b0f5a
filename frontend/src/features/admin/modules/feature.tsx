import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { BookOpen } from 'lucide-react';
import { lazy } from 'react';
import { Navigate } from 'react-router-dom';
import { formatQuantity } from '../../../shared/numbers/format';
import type { AdminFeature, AttentionSource } from '../shell/admin-feature';
import { joinNames } from '../ui/join-names';
import { dialogRoutes } from '../ui/use-dialog-route';
import { hiddenModulesQuery, modulesQuery } from './queries';

const hiddenModules: AttentionSource = {
  subject: 'the modules',
  to: '/admin/modules',
  async check(client) {
    const [modules, { moduleIds }] = await Promise.all([
      client.query(modulesQuery(MAIN_COURSE_ID)),
      client.query(hiddenModulesQuery),
    ]);
    const hidden = modules.filter(({ id, status }) => status === 'draft' && moduleIds.includes(id));
    if (hidden.length === 0) return [];
    return [
      {
        severity: 'warning',
        title: `Certificates are waiting for ${formatQuantity(hidden.length, 'hidden module')}`,
        detail: `Publish or delete ${joinNames(hidden.map(({ title }) => `“${title}”`))}.`,
      },
    ];
  },
};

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
