import type { HeldDay, LearnerCalendar, StreakGrace } from '@academy/contracts';
import { addDays, daysBetween, endOfDay, localDay } from './calendar';
import { DAY } from './clock';

/** The day that a learner's work counts for. A change of time zone never moves it, either way. */
export function learnerDay(now: Date, { timeZone, heldDay }: LearnerCalendar): string {
  const day = localDay(now, timeZone);
  if (!heldDay) return day;
  if (now < new Date(heldDay.endsAt)) return heldDay.day;
  return day > heldDay.day ? day : addDays(heldDay.day, 1);
}

/** The first instant at which `learnerDay` is past this day. */
export function endOfLearnerDay(day: string, { timeZone, heldDay }: LearnerCalendar): Date {
  const end = endOfDay(day, timeZone);
  if (!heldDay) return end;

  const heldEnd = Date.parse(heldDay.endsAt);
  if (day <= heldDay.day) return new Date(heldEnd - DAY * daysBetween(day, heldDay.day));
  return new Date(Math.max(heldEnd, end.getTime()));
}

/** What a move to `timeZone` does: it holds today as it is, and may excuse a day that it cuts short. */
export function moveToTimeZone(timeZone: string, before: LearnerCalendar, now: Date) {
  const day = learnerDay(now, before);
  const end = endOfLearnerDay(day, before);
  const heldDay: HeldDay = { day, endsAt: end.toISOString() };
  return { heldDay, grace: graceOf(timeZone, day, end, now) };
}

function graceOf(timeZone: string, today: string, end: Date, now: Date): StreakGrace | null {
  const grace = (day: string, until: Date) => ({ day, until: until.toISOString() });
  const localEnd = endOfDay(today, timeZone);
  const localToday = localDay(now, timeZone);

  // West: today ends while the learner's own clock still shows it.
  if (localEnd > end) return grace(today, localEnd);
  if (localEnd.getTime() === end.getTime()) return null;

  // East: tomorrow is short. If it has begun there already, work done on it counts for today.
  const tomorrow = addDays(today, 1);
  const usualEnd = new Date(end.getTime() + DAY);
  if (localToday === today) return grace(tomorrow, usualEnd);
  const nextEnd = endOfDay(addDays(tomorrow, 1), timeZone);
  return grace(tomorrow, nextEnd > usualEnd ? nextEnd : usualEnd);
}
