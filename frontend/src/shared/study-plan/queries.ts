import { queryOptions } from '@tanstack/react-query';
import { api } from '../api/api-client';

export const studyPlanQuery = queryOptions({
  queryKey: ['study-plan'],
  queryFn: () => api.get('/api/study-plan'),
});
