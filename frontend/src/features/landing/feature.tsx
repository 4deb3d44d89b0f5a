import type { FeatureDefinition } from '../../shared/feature-definition';
import { SalesPage } from './landing-page';

export const landingFeature: FeatureDefinition = {
  routes: [
    {
      path: '/c/:slug',
      access: 'public',
      hasSiteHeader: true,
      isAboutCourse: true,
      element: <SalesPage />,
    },
  ],
};
