import { Rss } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';

export const feedFeature: AdminFeature = {
  permission: 'feed:read',
  menuEntry: {
    group: 'Integrations',
    order: 30,
    label: 'Feed',
    to: '/admin/integrations/feed',
    icon: Rss,
  },
  routes: [{ path: 'integrations/feed', Component: lazy(() => import('./feed-page')) }],
};
