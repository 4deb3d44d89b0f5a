import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { SITE_KEY } from '../../shared/site/queries';

export const featuredCaseStudyQuery = queryOptions({
  queryKey: [...SITE_KEY, 'featured-case-study'],
  queryFn: () => api.get('/api/featured-case-study'),
});
