import type { QuickAnswer } from '@academy/api-types';
import { api } from '../api/api-client';

/** Not among the lesson's queries, which are in the first bundle. */
export const answerQuickQuestion = (id: string, questionId: string, body: QuickAnswer) =>
  api.post('/api/modules/{id}/quick-questions/{questionId}/answers', {
    path: { id, questionId },
    body,
  });
