import type { ModuleSummary, ProgressRecord } from '@academy/api-types';
import {
  keepPreviousData,
  queryOptions,
  useQuery,
  type Query,
  type QueryClient,
} from '@tanstack/react-query';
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

export const PROGRESS_KEY = ['progress'];

export const progressQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...PROGRESS_KEY, 'course', courseId],
    queryFn: () => api.get('/api/progress', { query: inCourse(courseId) }),
  });

/** The learner's work in the course that the screen is about. */
export const useProgress = () => useQuery(progressQuery(useCourseId()));

export const STATS_KEY = ['stats'];

const statsQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...STATS_KEY, 'course', courseId],
    queryFn: () => api.get('/api/stats', { query: inCourse(courseId) }),
  });

/** It is the same in every course, so the last one's stays on show while the next one's loads. */
export const useStreak = () =>
  useQuery({ ...statsQuery(useCourseId()), placeholderData: keepPreviousData }).data?.currentStreak;

/** The streak, and the time spent in the course that the screen is about. */
export const useStats = () => useQuery(statsQuery(useCourseId()));

export const refreshModules = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: MODULES_KEY });

export const refreshStats = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: STATS_KEY });

/** Whether progress can change it: a list in which a module waits for an earlier one, or a refusal. */
export function isWaitingForProgress({ state: { data } }: Query): boolean {
  if (!Array.isArray(data)) return typeof data === 'string';
  return data.some(({ lockReason }: ModuleSummary) => lockReason === 'earlier_module_required');
}

export const refreshProgress = (client: QueryClient) =>
  Promise.all([
    client.invalidateQueries({ queryKey: PROGRESS_KEY }),
    client.invalidateQueries({ queryKey: MODULES_KEY, predicate: isWaitingForProgress }),
    refreshStats(client),
  ]);

/** Takes in the record that a write answered with. */
export function setProgress(client: QueryClient, record: ProgressRecord) {
  client.setQueryData(
    progressQuery(record.courseId).queryKey,
    (records) => records && [...records.filter((old) => old.moduleId !== record.moduleId), record],
  );
  void refreshProgress(client);
}
