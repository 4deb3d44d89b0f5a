import type { FeatureDefinition } from '../../shared/feature-definition';
import { LandingPage } from './landing-page';

export const landingFeature: FeatureDefinition = {
  routes: [{ path: '/', access: 'visitor', hasSiteHeader: true, element: <LandingPage /> }],
};
