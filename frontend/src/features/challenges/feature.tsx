import { Trophy } from 'lucide-react';
import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { REWARDS_KEY } from '../../shared/rewards/queries';

const ChallengesPage = lazy(() => import('./challenges-page'));

export const challengesFeature: FeatureDefinition = {
  routes: [{ path: '/challenges', access: 'signed-in', element: <ChallengesPage /> }],
  navigation: [
    {
      label: 'Challenges',
      to: '/challenges',
      icon: Trophy,
      headerClassName: 'max-lg:hidden',
      menus: { header: 50, account: 30 },
    },
  ],
  refreshes: [{ queryKey: REWARDS_KEY, on: ['rewards', 'quests', 'account'] }],
};
