import { queryOptions } from '@tanstack/react-query';
import { ACCESS_KEY } from '../../shared/account/queries';
import { api } from '../../shared/api/api-client';
import { inCourse } from '../../shared/course/current-course';

export const SEARCH_KEY = [...ACCESS_KEY, 'search'];

export const searchQuery = (q: string, courseId: string) =>
  queryOptions({
    queryKey: [...SEARCH_KEY, courseId, q],
    queryFn: () => api.get('/api/search', { query: { q, ...inCourse(courseId) } }),
  });
