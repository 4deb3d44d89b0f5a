import { Package } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';
import { dialogRoutes } from '../ui/use-dialog-route';
import { PRODUCTS_PATH } from './paths';

export const productsFeature: AdminFeature = {
  permission: 'offer:read',
  menuEntry: { group: 'Sales', order: 15, label: 'Products', to: PRODUCTS_PATH, icon: Package },
  routes: [
    {
      path: 'sales/products',
      Component: lazy(() => import('./product-list-page')),
      children: dialogRoutes('new', ':id'),
    },
  ],
};
