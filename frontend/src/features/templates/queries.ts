import { queryOptions } from '@tanstack/react-query';
import { ACCESS_KEY } from '../../shared/account/queries';
import { api } from '../../shared/api/api-client';

export const templatesQuery = queryOptions({
  queryKey: [...ACCESS_KEY, 'templates'],
  queryFn: () => api.get('/api/templates'),
});
