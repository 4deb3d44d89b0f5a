import { CreditCard } from 'lucide-react';
import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { BILLING_KEY } from '../../shared/orders/queries';

const BillingPage = lazy(() => import('./billing-page'));
const ReceiptPage = lazy(() => import('./receipt-page'));

export const billingFeature: FeatureDefinition = {
  routes: [
    { path: '/billing', access: 'signed-in', element: <BillingPage /> },
    { path: '/receipt/:id', access: 'signed-in', element: <ReceiptPage /> },
  ],
  navigation: [
    {
      label: 'Billing',
      to: '/billing',
      icon: CreditCard,
      covers: ['/receipt/:id'],
      menus: { account: 80 },
    },
  ],
  refreshes: [{ queryKey: BILLING_KEY, on: ['billing', 'account'] }],
};
