import { queryOptions } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { SITE_KEY } from '../site/queries';

export const toolsQuery = queryOptions({
  queryKey: [...SITE_KEY, 'tools'],
  queryFn: () => api.get('/api/ai-tools'),
});
