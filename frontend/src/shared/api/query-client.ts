import { QueryClient } from '@tanstack/react-query';

/**
 * Answers never go stale: writes and live notices refresh what they change. `networkMode` makes a
 * call on a dropped connection fail where the learner can see it, instead of pausing in silence.
 */
export const createQueryClient = () =>
  new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: Infinity,
        retry: false,
        refetchOnWindowFocus: false,
        networkMode: 'always',
      },
      mutations: { retry: false, networkMode: 'always' },
    },
  });
