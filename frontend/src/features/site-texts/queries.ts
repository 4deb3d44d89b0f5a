import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { siteQuery } from '../../shared/site/queries';

export const siteTextsQuery = queryOptions({
  queryKey: [...siteQuery.queryKey, 'texts'],
  queryFn: () => api.get('/api/site/texts'),
});
