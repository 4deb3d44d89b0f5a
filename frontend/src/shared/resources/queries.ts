import { queryOptions } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { siteQuery } from '../site/queries';

export const toolsQuery = queryOptions({
  queryKey: [...siteQuery.queryKey, 'tools'],
  queryFn: () => api.get('/api/ai-tools'),
});
