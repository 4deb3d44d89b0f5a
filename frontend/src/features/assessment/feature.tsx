import { ClipboardCheck } from 'lucide-react';
import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { ASSESSMENT_KEY } from '../../shared/learning/queries';

const AssessmentPage = lazy(() => import('./assessment-page'));

export const assessmentFeature: FeatureDefinition = {
  routes: [
    {
      path: '/skill-assessment',
      access: 'signed-in',
      extra: 'assessment',
      element: <AssessmentPage />,
    },
  ],
  navigation: [
    {
      label: 'Skill Assessment',
      to: '/skill-assessment',
      icon: ClipboardCheck,
      menus: { account: 50 },
    },
  ],
  refreshes: [{ queryKey: ASSESSMENT_KEY, on: ['assessment', 'modules'] }],
};
