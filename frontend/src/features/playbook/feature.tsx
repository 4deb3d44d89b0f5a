import { lazy } from 'react';
import { PLAYBOOK_KEY, WORK_KEY } from '../../shared/exercises/queries';
import type { FeatureDefinition } from '../../shared/feature-definition';

const PlaybookPage = lazy(() => import('./playbook-page'));

export const playbookFeature: FeatureDefinition = {
  routes: [
    { path: '/playbook', access: 'signed-in', isAboutCourse: true, element: <PlaybookPage /> },
  ],
  refreshes: [
    { queryKey: WORK_KEY, on: ['work', 'modules'] },
    { queryKey: PLAYBOOK_KEY, on: ['work', 'modules', 'outcomes'] },
  ],
};
