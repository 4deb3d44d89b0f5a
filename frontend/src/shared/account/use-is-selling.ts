import { useQuery } from '@tanstack/react-query';
import { siteQuery } from '../site/queries';

/** Whether to lead to pricing. Not while that is unknown, or an open academy would flash a link. */
export function useIsSelling(): boolean {
  const { data, isError } = useQuery(siteQuery);
  return data ? data.accessMode === 'paid' : isError;
}
