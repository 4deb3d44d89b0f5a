import type { ProgressRecord } from '@academy/api-types';
import { queryOptions, useQuery, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { inCourse, useCourseId } from './current-course';

export const MODULES_KEY = ['modules'];

export const modulesQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...MODULES_KEY, 'course', courseId],
    queryFn: () => api.get('/api/modules', { query: inCourse(courseId) }),
  });

/** The modules of the course that the screen is about. */
export const useModules = () => useQuery(modulesQuery(useCourseId()));

export const progressQuery = queryOptions({
  queryKey: ['progress'],
  queryFn: () => api.get('/api/progress'),
});

export const statsQuery = queryOptions({
  queryKey: ['stats'],
  queryFn: () => api.get('/api/stats'),
});

export const refreshModules = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: MODULES_KEY });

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
