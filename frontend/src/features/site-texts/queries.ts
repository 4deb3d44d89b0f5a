import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { SITE_KEY } from '../../shared/site/queries';

export const siteTextsQuery = queryOptions({
  queryKey: [...SITE_KEY, 'texts'],
  queryFn: () => api.get('/api/site/texts'),
});
