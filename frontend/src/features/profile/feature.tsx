import { UserRound } from 'lucide-react';
import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { TWO_STEP_PATH } from '../../shared/lib/paths';
import { devicesQuery } from './queries';
import { twoStepQuery } from './two-step/queries';

const TwoStepPage = lazy(() => import('./two-step/two-step-page'));
const VerifyEmailPage = lazy(() => import('./verify-email-page'));

export const profileFeature: FeatureDefinition = {
  routes: [
    { path: '/verify-email', access: 'signed-in', element: <VerifyEmailPage /> },
    { path: TWO_STEP_PATH, access: 'signed-in', element: <TwoStepPage /> },
  ],
  refreshes: [
    { queryKey: twoStepQuery.queryKey, on: ['account'] },
    { queryKey: devicesQuery.queryKey, on: ['account'] },
  ],
  navigation: [{ label: 'Profile', to: '/profile', icon: UserRound, menus: { account: 20 } }],
};
