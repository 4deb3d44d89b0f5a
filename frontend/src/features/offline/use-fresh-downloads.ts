import { useQuery } from '@tanstack/react-query';
import { hasDownloads } from './register-worker';

export const DOWNLOADS_KEY = ['downloads'];

/** Checks the device's copies at the start, on return, and when a live notice may concern them. */
export function useFreshDownloads(userId: string) {
  useQuery({
    queryKey: [...DOWNLOADS_KEY, userId],
    async queryFn() {
      // Not awaited, because a notice does not restart a query that has yet to answer once.
      if (await hasDownloads()) void (await import('./downloads')).refreshDownloads();
      return null;
    },
    refetchOnReconnect: 'always',
  });
}
