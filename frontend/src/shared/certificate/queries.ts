import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { inCourse } from '../course/current-course';

export const CERTIFICATE_KEY = ['certificate'];

/** The learner's own, or null until they have finished the course. */
export const certificateQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...CERTIFICATE_KEY, 'course', courseId],
    queryFn: () => api.get('/api/certificate', { query: inCourse(courseId) }),
  });

/** The answer changes with the list of modules, and with what is completed in it. */
export const certificateWaitQuery = (courseId: string, moduleCount: number, isFinished: boolean) =>
  queryOptions({
    queryKey: [...CERTIFICATE_KEY, 'wait', courseId, moduleCount, isFinished],
    queryFn: () => api.get('/api/certificate/wait', { query: inCourse(courseId) }),
    staleTime: 0,
  });

export const refreshCertificate = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: CERTIFICATE_KEY });
