import { useUser } from './user';

/** Writes instants as the learner's calendar and clock have them. */
export function useDates() {
  const { timeZone } = useUser();
  const createFormatter = (options: Intl.DateTimeFormatOptions) => (instant: string) =>
    new Date(instant).toLocaleString('en-US', { dateStyle: 'long', timeZone, ...options });

  return { day: createFormatter({}), moment: createFormatter({ timeStyle: 'short' }) };
}
