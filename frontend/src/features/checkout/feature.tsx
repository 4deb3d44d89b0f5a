import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';

const CheckoutPage = lazy(() => import('./checkout-page'));
const PaymentSuccessPage = lazy(() => import('./payment-success-page'));
const ClaimPage = lazy(() => import('./claim-page'));

export const checkoutFeature: FeatureDefinition = {
  routes: [
    { path: '/checkout', access: 'public', element: <CheckoutPage /> },
    { path: '/payment-success', access: 'public', element: <PaymentSuccessPage /> },
    { path: '/claim', access: 'public', element: <ClaimPage /> },
  ],
};
