import { Users } from 'lucide-react';
import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';

const TeamPage = lazy(() => import('./team-page'));
const JoinPage = lazy(() => import('./join-page'));

export const teamFeature: FeatureDefinition = {
  routes: [
    { path: '/team', access: 'signed-in', element: <TeamPage /> },
    { path: '/join', access: 'signed-in', element: <JoinPage /> },
  ],
  navigation: [{ label: 'Team', to: '/team', icon: Users, menus: { account: 90 } }],
};
