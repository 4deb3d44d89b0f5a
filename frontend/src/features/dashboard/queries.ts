import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { siteQuery } from '../../shared/site/queries';

export const featuredCaseStudyQuery = queryOptions({
  queryKey: [...siteQuery.queryKey, 'featured-case-study'],
  queryFn: () => api.get('/api/featured-case-study'),
});
