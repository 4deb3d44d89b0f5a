import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';

const CaseStudiesPage = lazy(() => import('./case-studies-page'));
const CaseStudyPage = lazy(() => import('./case-study-page'));

export const caseStudiesFeature: FeatureDefinition = {
  routes: [
    {
      path: '/case-studies',
      access: 'signed-in',
      extra: 'caseStudies',
      element: <CaseStudiesPage />,
    },
    {
      path: '/case-studies/:id',
      access: 'signed-in',
      extra: 'caseStudies',
      element: <CaseStudyPage />,
    },
  ],
};
