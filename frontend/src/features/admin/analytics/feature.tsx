import { ALL_COURSES } from '@academy/contracts/course-id';
import { ChartColumn } from 'lucide-react';
import { lazy } from 'react';
import { formatQuantity } from '../../../shared/numbers/format';
import type { AdminFeature, AttentionSource } from '../shell/admin-feature';
import { gapsQuery } from './queries';

const mentorGaps: AttentionSource = {
  subject: 'the mentor’s gaps',
  to: '/admin/analytics/gaps',
  async check(client) {
    const { total } = await client.query(gapsQuery(ALL_COURSES, { limit: 1 }));
    if (total === 0) return [];
    return [
      {
        severity: 'info',
        title: `${formatQuantity(total, 'gap')} in the course`,
        detail: 'Learners asked what the mentor could not answer, or answered badly.',
      },
    ];
  },
};

export const analyticsFeature: AdminFeature = {
  permission: 'reports:read',
  menuEntry: { order: 10, label: 'Analytics', to: '/admin/analytics', icon: ChartColumn },
  routes: [
    { path: 'analytics', Component: lazy(() => import('./analytics-page')) },
    { path: 'analytics/gaps', Component: lazy(() => import('./gaps-page')) },
  ],
  attentionSources: [mentorGaps],
  HomePanel: lazy(() => import('./headline-figures')),
};
