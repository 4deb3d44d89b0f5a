import { queryOptions, useQuery, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';

export const assessmentQuery = queryOptions({
  queryKey: ['assessment'],
  queryFn: () => api.get('/api/skill-assessment'),
});

export const pathQuery = queryOptions({
  queryKey: ['learning-path'],
  queryFn: () => api.get('/api/learning-path'),
});

export const reviewQuery = queryOptions({
  queryKey: ['review'],
  queryFn: () => api.get('/api/review'),
});

/** Read at every visit, since a new day brings a new round with no notice. */
export const useTodaysRound = () =>
  useQuery({ ...reviewQuery, staleTime: 0, refetchOnWindowFocus: true });

export const refreshPath = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: pathQuery.queryKey });

export const refreshReview = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: reviewQuery.queryKey });
