import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { CATALOGUE_KEY } from '../../shared/catalogue/queries';

/** It fills rows of two and of three. */
const PAGE_SIZE = 12;

export const listingsQuery = infiniteQueryOptions({
  queryKey: [...CATALOGUE_KEY, 'pages'],
  queryFn: ({ pageParam: offset }) =>
    api.getPage('/api/courses', { query: { limit: PAGE_SIZE, offset } }),
  initialPageParam: 0,
  getNextPageParam: ({ total }, _, offset) =>
    offset + PAGE_SIZE < total ? offset + PAGE_SIZE : null,
});

export const bundlesQuery = queryOptions({
  queryKey: [...CATALOGUE_KEY, 'bundles'],
  queryFn: () => api.get('/api/products', { query: { kind: 'bundle' } }),
});
