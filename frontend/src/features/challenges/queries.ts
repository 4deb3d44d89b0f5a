import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import type { Query } from '../../shared/api/operations';
import { REWARDS_KEY } from '../../shared/rewards/queries';

export type Period = NonNullable<Query<'get', '/api/leaderboard'>['period']>;

const XP_HISTORY_PAGE_SIZE = 10;

/** No notice tells of a new week, a challenge that ran out or the XP of other learners. */
const REFETCH_ON_MOUNT = { refetchOnMount: 'always' } as const;

export const questsQuery = queryOptions({
  ...REFETCH_ON_MOUNT,
  queryKey: [...REWARDS_KEY, 'quests'],
  queryFn: () => api.get('/api/weekly-quests'),
});

export const modesQuery = queryOptions({
  ...REFETCH_ON_MOUNT,
  queryKey: [...REWARDS_KEY, 'modes'],
  queryFn: () => api.get('/api/challenge-modes'),
});

export const leaderboardQuery = (period: Period) =>
  queryOptions({
    ...REFETCH_ON_MOUNT,
    queryKey: [...REWARDS_KEY, 'leaderboard', period],
    queryFn: () => api.get('/api/leaderboard', { query: { period } }),
  });

export const xpHistoryQuery = infiniteQueryOptions({
  queryKey: [...REWARDS_KEY, 'xp-history'],
  queryFn: ({ pageParam }) =>
    api.get('/api/xp-ledger', { query: { limit: XP_HISTORY_PAGE_SIZE, offset: pageParam } }),
  initialPageParam: 0,
  getNextPageParam: (page, _pages, offset) =>
    page.length < XP_HISTORY_PAGE_SIZE ? undefined : offset + XP_HISTORY_PAGE_SIZE,
});

export const joinQuest = (questId: string) => api.post('/api/join-quest', { body: { questId } });

export const startChallenge = (challengeId: string) =>
  api.post('/api/start-challenge', { body: { challengeId } });

export const buyStreakFreeze = () => api.post('/api/streak-freezes');

export const setLeaderboardVisibility = (visible: boolean) =>
  api.put('/api/leaderboard/visibility', { body: { visible } });
