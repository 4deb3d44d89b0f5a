import type { ProgressRecord } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';

export const modulesQuery = queryOptions({
  queryKey: ['modules'],
  queryFn: () => api.get('/api/modules'),
});

export const progressQuery = queryOptions({
  queryKey: ['progress'],
  queryFn: () => api.get('/api/progress'),
});

export const statsQuery = queryOptions({
  queryKey: ['stats'],
  queryFn: () => api.get('/api/stats'),
});

export const refreshModules = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: modulesQuery.queryKey });

export const refreshStats = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: statsQuery.queryKey });

export const refreshProgress = (client: QueryClient) =>
  Promise.all([
    client.invalidateQueries({ queryKey: progressQuery.queryKey }),
    refreshStats(client),
  ]);

/** Takes in the record that a write answered with. */
export function setProgress(client: QueryClient, record: ProgressRecord) {
  client.setQueryData(
    progressQuery.queryKey,
    (records) => records && [...records.filter((old) => old.moduleId !== record.moduleId), record],
  );
  void refreshProgress(client);
}
