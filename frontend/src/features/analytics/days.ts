// The server has already placed everything on the learner's calendar, so no time zone applies here.

const DAY_MS = 86_400_000;

export const addDays = (day: string, count: number) =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 'YYYY-MM-DD'.length);

/** Counts both ends. */
export const countDays = (first: string, last: string) =>
  (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;

/** `2027-03` for `2027-03-15`. */
export const toMonth = (day: string) => day.slice(0, 'YYYY-MM'.length);

const toYear = (day: string) => day.slice(0, 'YYYY'.length);

/** Weeks begin on Monday. */
export const startOfWeek = (day: string) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

function createFormatter(options: Intl.DateTimeFormatOptions) {
  const format = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', ...options });
  return (day: string) => format.format(new Date(day));
}

export const shortDay = createFormatter({ month: 'short', day: 'numeric' });
export const fullDay = createFormatter({ dateStyle: 'medium' });
export const shortMonth = createFormatter({ month: 'short', year: 'numeric' });

export function dayRange(first: string, last: string): string {
  if (first === last) return fullDay(last);
  const isOneYear = toYear(first) === toYear(last);
  return `${(isOneYear ? shortDay : fullDay)(first)} to ${fullDay(last)}`;
}
