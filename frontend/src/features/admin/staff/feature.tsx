import { UserCog } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';
import { dialogRoutes } from '../ui/use-dialog-route';

export const staffFeature: AdminFeature = {
  permission: 'roles:write',
  menuEntry: { group: 'People', order: 30, label: 'Staff', to: '/admin/staff', icon: UserCog },
  routes: [
    { path: 'staff', Component: lazy(() => import('./staff-page')), children: dialogRoutes('new') },
  ],
};
