import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { nullIfNotFound } from '../../shared/api/errors';
import { inCourse } from '../../shared/course/current-course';
import { SITE_KEY } from '../../shared/site/queries';

export const caseStudiesQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...SITE_KEY, 'case-studies', courseId],
    queryFn: () => api.get('/api/case-studies', { query: inCourse(courseId) }),
  });

/** Null if there is none with that id. */
export const caseStudyQuery = (courseId: string, id: string) =>
  queryOptions({
    queryKey: [...caseStudiesQuery(courseId).queryKey, id],
    queryFn: () =>
      api
        .get('/api/case-studies/{id}', { path: { id }, query: inCourse(courseId) })
        .catch(nullIfNotFound),
  });
