import { ChartLine, FileChartColumn } from 'lucide-react';
import { lazy } from 'react';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { ANALYTICS_KEY } from '../../shared/outcomes/queries';

const AnalyticsPage = lazy(() => import('./analytics-page'));
const ReportPage = lazy(() => import('./report-page'));

export const analyticsFeature: FeatureDefinition = {
  routes: [
    { path: '/analytics', access: 'signed-in', isAboutCourse: true, element: <AnalyticsPage /> },
    { path: '/report', access: 'signed-in', isAboutCourse: true, element: <ReportPage /> },
  ],
  navigation: [
    {
      label: 'Analytics',
      to: '/analytics',
      icon: ChartLine,
      covers: ['/report'],
      menus: { header: 40 },
    },
    {
      label: 'Progress',
      to: '/analytics',
      icon: ChartLine,
      covers: ['/report'],
      menus: { bottom: 50 },
    },
    { label: 'Results Report', to: '/report', icon: FileChartColumn, menus: { account: 60 } },
  ],
  refreshes: [{ queryKey: ANALYTICS_KEY, on: ['progress', 'assessment', 'outcomes'] }],
};
