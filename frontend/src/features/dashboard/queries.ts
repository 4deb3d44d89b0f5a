import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { inCourse } from '../../shared/course/current-course';
import { SITE_KEY } from '../../shared/site/queries';

export const featuredCaseStudyQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...SITE_KEY, 'featured-case-study', courseId],
    queryFn: () => api.get('/api/featured-case-study', { query: inCourse(courseId) }),
  });
