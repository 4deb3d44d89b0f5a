import { Repeat } from 'lucide-react';
import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { reviewQuery } from '../../shared/learning/queries';

const ReviewPage = lazy(() => import('./review-page'));

export const reviewFeature: FeatureDefinition = {
  routes: [{ path: '/review', access: 'signed-in', element: <ReviewPage /> }],
  navigation: [{ label: 'Daily Review', to: '/review', icon: Repeat, menus: { account: 40 } }],
  refreshes: [{ queryKey: reviewQuery.queryKey, on: ['review', 'account'] }],
};
