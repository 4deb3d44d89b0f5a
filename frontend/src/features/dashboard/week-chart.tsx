import type { Stats } from '@academy/api-types';
import clsx from 'clsx';
import { Flame, Snowflake } from 'lucide-react';
import { plural } from '../../shared/lib/format';

interface Props extends Pick<Stats, 'week'> {
  /** In minutes, once it is known. */
  goal?: number;
}

/** Stands in for the goal, so that a minute or two does not look like a full day. */
const SMALLEST_SCALE = 20;

// A day is already the learner's own, so the device's time zone must not shift it.
const WEEKDAYS = {
  short: new Intl.DateTimeFormat('en', { weekday: 'short', timeZone: 'UTC' }),
  long: new Intl.DateTimeFormat('en', { weekday: 'long', timeZone: 'UTC' }),
};

const weekday = (day: string, form: keyof typeof WEEKDAYS) => WEEKDAYS[form].format(new Date(day));

export function WeekChart({ week, goal }: Props) {
  const scale = Math.max(goal ?? SMALLEST_SCALE, ...week.map((day) => day.minutes));

  return (
    <ol aria-label="The last seven days" className="mt-4 grid grid-cols-7 gap-2">
      {week.map(({ day, minutes, studied, frozen }, index) => (
        <li key={day} className="relative text-center text-xs text-muted">
          <span className="sr-only">
            {weekday(day, 'long')}: {plural(minutes, 'minute')}
            {studied && ', counts towards your streak'}
            {frozen && ', a freeze kept your streak'}
          </span>
          <div aria-hidden className="grid justify-items-center gap-1">
            <span className="h-4 tabular-nums">{minutes > 0 && minutes}</span>
            <div className="flex h-16 w-full max-w-8 items-end overflow-hidden rounded-md bg-sunken">
              <div
                className={clsx('w-full', goal && minutes >= goal ? 'bg-success' : 'bg-brand')}
                style={{ height: `${(100 * minutes) / scale}%` }}
              />
            </div>
            <span className={clsx(index === week.length - 1 && 'font-semibold text-ink')}>
              {weekday(day, 'short')}
            </span>
            {frozen ? (
              <Snowflake className="size-3.5 text-brand-ink" />
            ) : (
              <Flame
                className={clsx('size-3.5', studied ? 'fill-current text-warning' : 'text-line')}
              />
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
