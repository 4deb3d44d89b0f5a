import { queryOptions } from '@tanstack/react-query';
import { ACCESS_KEY } from '../../shared/account/queries';
import { api } from '../../shared/api/api-client';

export const SEARCH_KEY = [...ACCESS_KEY, 'search'];

export const searchQuery = (q: string) =>
  queryOptions({
    queryKey: [...SEARCH_KEY, q],
    queryFn: () => api.get('/api/search', { query: { q } }),
  });
