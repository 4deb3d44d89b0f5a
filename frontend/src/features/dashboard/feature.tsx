import { LayoutDashboard } from 'lucide-react';
import { STATS_KEY } from '../../shared/course/queries';
import type { FeatureDefinition } from '../../shared/feature-definition';

export const dashboardFeature: FeatureDefinition = {
  navigation: [
    {
      label: 'Dashboard',
      to: '/',
      icon: LayoutDashboard,
      covers: ['/dashboard'],
      menus: { header: 10, bottom: 10 },
    },
  ],
  refreshes: [{ queryKey: STATS_KEY, on: ['progress', 'streak', 'outcomes', 'modules'] }],
};
