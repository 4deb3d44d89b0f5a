import { useQuery } from '@tanstack/react-query';
import { api } from '../api/api-client';

/** Not while that is unknown, so that nothing offers a model which is not there. */
export const useHasModel = () =>
  useQuery({ queryKey: ['model'], queryFn: () => api.get('/api/ai-mentor/model') }).data
    ?.available ?? false;
