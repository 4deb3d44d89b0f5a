import { LRUCache } from 'lru-cache';
import { DAY, HOUR, MINUTE } from './clock';

const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 600,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: 'numeric',
      hourCycle: 'h23',
    }),
});

/** The calendar day of an instant in a time zone, as YYYY-MM-DD, and its hour. */
export function localTime(instant: Date, timeZone: string): { day: string; hour: number } {
  // As in "03/10/2027, 12". `formatToParts` takes several times as long.
  const [month, day, year, hour] = formats.memo(timeZone).format(instant).split(/\D+/);
  return { day: `${year}-${month}-${day}`, hour: Number(hour) };
}

export const localDay = (instant: Date, timeZone: string) => localTime(instant, timeZone).day;

/** The first instant after a day. It is searched for, as a change of the clocks can skip midnight. */
export function endOfDay(day: string, timeZone: string): Date {
  const quarter = 15 * MINUTE;
  let before = Date.parse(day) + 9 * HOUR;
  let after = Date.parse(day) + 37 * HOUR;
  while (after - before > quarter) {
    const middle = before + Math.floor((after - before) / quarter / 2) * quarter;
    if (localDay(new Date(middle), timeZone) > day) after = middle;
    else before = middle;
  }
  return new Date(after);
}

/** The day of a time that `toISOString` wrote. */
export const toUtcDay = (time: string) => time.slice(0, 'YYYY-MM-DD'.length);

/** Counts in UTC, where every day is 24 hours long. */
export function addDays(day: string, days: number): string {
  return toUtcDay(new Date(Date.parse(day) + days * DAY).toISOString());
}

export const daysBetween = (first: string, last: string) =>
  (Date.parse(last) - Date.parse(first)) / DAY;

export const getMonday = (day: string) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
