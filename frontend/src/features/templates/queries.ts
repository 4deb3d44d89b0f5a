import { queryOptions } from '@tanstack/react-query';
import { ACCESS_KEY } from '../../shared/account/queries';
import { api } from '../../shared/api/api-client';
import { inCourse } from '../../shared/course/current-course';

export const TEMPLATES_KEY = [...ACCESS_KEY, 'templates'];

export const templatesQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...TEMPLATES_KEY, courseId],
    queryFn: () => api.get('/api/templates', { query: inCourse(courseId) }),
  });
