import { localDay, localTime } from '@academy/platform';
import type { GoalChoices } from './daily-goal';

export interface ReminderSubscriber extends GoalChoices {
  id: string;
  email: string;
  timeZone: string;
  reminderHour: number;
  remindedAt: Date | null;
  token: string;
  lastStudied: string | null;
  streak: number | null;
}

/** A reminder may be this many hours late: the clocks can skip its hour, and servers restart. */
export const MAX_HOURS_LATE = 2;

export function isDue(subscriber: ReminderSubscriber, now: Date): boolean {
  const { timeZone, reminderHour, remindedAt, lastStudied } = subscriber;
  const { day: today, hour } = localTime(now, timeZone);

  return (
    hour >= reminderHour &&
    hour <= reminderHour + MAX_HOURS_LATE &&
    (lastStudied ?? '') < today &&
    (!remindedAt || localDay(remindedAt, timeZone) < today)
  );
}
