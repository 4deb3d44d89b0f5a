import type { Site } from '@academy/contracts';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../api/client';

export const siteQuery = queryOptions({
  queryKey: ['site'],
  queryFn: () => api.get<Site>('/api/site'),
});
