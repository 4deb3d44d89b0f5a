import type { ChallengeTerms, ListedChallenge, ListedQuest, QuestInput } from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import type { Collection, Versioned } from '../editing/collection';

export interface GoalCollection<Item extends Versioned, Values> extends Collection<Item, Values> {
  retire: (id: string) => Promise<unknown>;
  restore: (id: string) => Promise<unknown>;
}

export const questCollection: GoalCollection<ListedQuest, QuestInput> = {
  name: 'quests',
  list: () => api.get('/api/admin/quests'),
  create: (body) => api.post('/api/admin/quests', { body }),
  update: (id, body) => api.put('/api/admin/quests/{id}', { path: { id }, body }),
  retire: (id) => api.put('/api/admin/quests/{id}/retirement', { path: { id } }),
  restore: (id) => api.delete('/api/admin/quests/{id}/retirement', { path: { id } }),
};

export const challengeCollection: GoalCollection<ListedChallenge, ChallengeTerms> = {
  name: 'challenges',
  list: () => api.get('/api/admin/challenges'),
  create: (body) => api.post('/api/admin/challenges', { body }),
  update: (id, body) => api.put('/api/admin/challenges/{id}', { path: { id }, body }),
  retire: (id) => api.put('/api/admin/challenges/{id}/retirement', { path: { id } }),
  restore: (id) => api.delete('/api/admin/challenges/{id}/retirement', { path: { id } }),
};
