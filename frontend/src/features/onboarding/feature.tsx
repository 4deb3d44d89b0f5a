import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';

const OnboardingPage = lazy(() => import('./onboarding-page'));

export const onboardingFeature: FeatureDefinition = {
  routes: [
    { path: '/onboarding', access: 'public', extra: 'onboarding', element: <OnboardingPage /> },
  ],
};
