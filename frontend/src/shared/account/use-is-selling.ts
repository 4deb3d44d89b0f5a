import { useSite } from '../site/queries';

/** Whether to lead to pricing. Not while that is unknown, or an open academy would flash a link. */
export function useIsSelling(): boolean {
  const { data, isError } = useSite();
  return data ? data.accessMode === 'paid' : isError;
}
