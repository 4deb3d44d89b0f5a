import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { nullIfNotFound } from '../../shared/api/errors';
import { SITE_KEY } from '../../shared/site/queries';

export const caseStudiesQuery = queryOptions({
  queryKey: [...SITE_KEY, 'case-studies'],
  queryFn: () => api.get('/api/case-studies'),
});

/** Null if there is none with that id. */
export const caseStudyQuery = (id: string) =>
  queryOptions({
    queryKey: [...caseStudiesQuery.queryKey, id],
    queryFn: () => api.get('/api/case-studies/{id}', { path: { id } }).catch(nullIfNotFound),
  });
