import type { User } from '@academy/api-types';
import { useUser } from './user';

const formatDay = (instant: string, { timeZone }: User) =>
  new Date(instant).toLocaleString('en-US', { dateStyle: 'long', timeZone });

export const formatMoment = (instant: string, { timeZone }: User) =>
  new Date(instant).toLocaleString('en-US', { dateStyle: 'long', timeStyle: 'short', timeZone });

/** Writes instants as the learner's calendar and clock have them. */
export function useDates() {
  const user = useUser();

  return {
    day: (instant: string) => formatDay(instant, user),
    moment: (instant: string) => formatMoment(instant, user),
  };
}
