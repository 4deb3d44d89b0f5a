import { queryOptions, useQuery, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { inCourse, useCourseId, useHasExtra } from '../course/current-course';

export const ASSESSMENT_KEY = ['assessment'];
export const PATH_KEY = ['learning-path'];

export const assessmentQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...ASSESSMENT_KEY, courseId],
    queryFn: () => api.get('/api/skill-assessment', { query: inCourse(courseId) }),
  });

/** Undefined while it loads, and in a course that has none. */
export function useAssessment() {
  const enabled = useHasExtra('assessment');
  const { data } = useQuery({ ...assessmentQuery(useCourseId()), enabled });
  return enabled ? data : undefined;
}

export const pathQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...PATH_KEY, courseId],
    queryFn: () => api.get('/api/learning-path', { query: inCourse(courseId) }),
  });

/** The path through the course that the screen is about. */
export const usePath = () => useQuery(pathQuery(useCourseId()));

export const reviewQuery = queryOptions({
  queryKey: ['review'],
  queryFn: () => api.get('/api/review'),
});

/** Read at every visit, since a new day brings a new round with no notice. */
export const useTodaysRound = () =>
  useQuery({ ...reviewQuery, staleTime: 0, refetchOnWindowFocus: true });

export const refreshPath = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: PATH_KEY });

export const refreshReview = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: reviewQuery.queryKey });
