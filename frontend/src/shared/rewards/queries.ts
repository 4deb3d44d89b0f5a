import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';

/** Begins the key of everything that a reward changes: level, XP history, quests and leaderboard. */
export const REWARDS_KEY = ['rewards'];

export const levelQuery = queryOptions({
  queryKey: [...REWARDS_KEY, 'level'],
  queryFn: () => api.get('/api/user-level'),
});

export const refreshRewards = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: REWARDS_KEY });
