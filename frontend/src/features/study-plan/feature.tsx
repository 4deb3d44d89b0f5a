import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { studyPlanQuery } from '../../shared/study-plan/queries';

const UnsubscribePage = lazy(() => import('./unsubscribe-page'));

export const studyPlanFeature: FeatureDefinition = {
  routes: [
    { path: '/unsubscribe', access: 'public', isMailLink: true, element: <UnsubscribePage /> },
  ],
  refreshes: [{ queryKey: studyPlanQuery.queryKey, on: ['account'] }],
};
