import { useQuery } from '@tanstack/react-query';
import { reviewQuery } from './queries';

/** Read at every visit, since a new day brings a new round with no notice. */
export const useTodaysRound = () =>
  useQuery({ ...reviewQuery, staleTime: 0, refetchOnWindowFocus: true });
