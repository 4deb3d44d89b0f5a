import { isStaff } from '@academy/contracts/access';
import { Settings } from 'lucide-react';
import type { FeatureDefinition } from '../../shared/feature-definition';

export const adminFeature: FeatureDefinition = {
  navigation: [
    {
      label: 'Admin Dashboard',
      to: '/admin',
      icon: Settings,
      covers: ['/admin/*'],
      isShown: ({ user }) => isStaff(user),
      menus: { account: 10 },
    },
  ],
};
