import { ScrollText } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';

export const auditFeature: AdminFeature = {
  permission: 'audit:read',
  menuEntry: {
    group: 'Academy',
    order: 20,
    label: 'Audit Trail',
    to: '/admin/audit',
    icon: ScrollText,
  },
  routes: [{ path: 'audit', Component: lazy(() => import('./audit-page')) }],
};
