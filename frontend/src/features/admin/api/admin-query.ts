import { keepPreviousData, queryOptions, type QueryKey } from '@tanstack/react-query';

/** Every query of the back office has a key that starts with this. */
export const ADMIN_KEY = 'admin';

export interface Paging {
  limit: number;
  offset?: number;
}

/** Other admins are at work too, so a page fetches again whenever it is opened. */
export function adminQuery<Data>(key: QueryKey, queryFn: () => Promise<Data>) {
  return queryOptions({ queryKey: [ADMIN_KEY, ...key], queryFn, staleTime: 0 });
}

/** For a page of a list, or a period of a report. The last stays on show while the next loads. */
export function adminListQuery<Data>(key: QueryKey, queryFn: () => Promise<Data>) {
  return queryOptions({ ...adminQuery(key, queryFn), placeholderData: keepPreviousData });
}
