import { ClipboardCheck } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';
import { QUEUE } from './paths';
import { waitingWork } from './waiting-attention';

export const markingFeature: AdminFeature = {
  permission: 'submissions:read',
  menuEntry: { group: 'People', order: 25, ...QUEUE, icon: ClipboardCheck },
  routes: [
    { path: 'marking', Component: lazy(() => import('./queue-page')) },
    { path: 'marking/:id', Component: lazy(() => import('./submission-page')) },
  ],
  attentionSources: [waitingWork],
};
