import { UserRound } from 'lucide-react';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { VerifyEmailPage } from './verify-email-page';

export const profileFeature: FeatureDefinition = {
  routes: [{ path: '/verify-email', access: 'signed-in', element: <VerifyEmailPage /> }],
  navigation: [{ label: 'Profile', to: '/profile', icon: UserRound, menus: { account: 20 } }],
};
