import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';

/** The learner's own, or null until they have finished the course. */
export const certificateQuery = queryOptions({
  queryKey: ['certificate'],
  queryFn: () => api.get('/api/certificate'),
});

/** The answer changes with the list of modules, and with what is completed in it. */
export const certificateWaitQuery = (moduleCount: number, isFinished: boolean) =>
  queryOptions({
    queryKey: [...certificateQuery.queryKey, 'wait', moduleCount, isFinished],
    queryFn: () => api.get('/api/certificate/wait'),
    staleTime: 0,
  });

export const refreshCertificate = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: certificateQuery.queryKey });
