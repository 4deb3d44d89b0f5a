import { MessageCircleQuestion } from 'lucide-react';
import { lazy } from 'react';
import type { AdminFeature } from '../shell/admin-feature';
import { dialogRoutes } from '../ui/use-dialog-route';
import { INBOX } from './paths';
import { waitingQuestions } from './waiting-attention';

export const questionsFeature: AdminFeature = {
  permission: 'mentor:read',
  menuEntry: { group: 'People', order: 27, ...INBOX, icon: MessageCircleQuestion },
  routes: [
    { path: 'questions', Component: lazy(() => import('./inbox-page')) },
    {
      path: 'questions/saved',
      Component: lazy(() => import('./saved-answers-page')),
      children: dialogRoutes('new', ':id/edit'),
    },
    {
      path: 'questions/:id',
      Component: lazy(() => import('./question-page')),
      children: dialogRoutes('save'),
    },
  ],
  attentionSources: [waitingQuestions],
};
