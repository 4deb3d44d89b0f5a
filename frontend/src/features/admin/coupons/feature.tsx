import { TicketPercent } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';
import { dialogRoutes } from '../ui/use-dialog-route';

export const couponsFeature: AdminFeature = {
  permission: 'coupons:read',
  menuEntry: {
    group: 'Sales',
    order: 20,
    label: 'Coupons',
    to: '/admin/sales/coupons',
    icon: TicketPercent,
  },
  routes: [
    {
      path: 'sales/coupons',
      Component: lazy(() => import('./coupon-list-page')),
      // Codes are in capitals, so a coupon named NEW still has its page.
      children: dialogRoutes('new'),
    },
    { path: 'sales/coupons/:code', Component: lazy(() => import('./coupon-page')) },
  ],
};
