import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';

export const siteQuery = queryOptions({
  queryKey: ['site'],
  queryFn: () => api.get('/api/site'),
});

/** The site, and all that is keyed under it: the offer, site texts, tools and case studies. */
export const refreshSite = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: siteQuery.queryKey });
