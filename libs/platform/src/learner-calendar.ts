import type { HeldDay, LearnerCalendar, StreakGrace } from '@academy/contracts';
import { addDays, daysBetween, endOfDay, localDay } from './calendar';
import { DAY, HOUR } from './clock';

/** After a move east, the learner's days are this long until they end at the new zone's midnight. */
const SHORTEST_DAY = 20 * HOUR;

/** The day that a learner's work counts for. A change of time zone never moves it, either way. */
export function learnerDay(instant: Date, { timeZone, heldDay }: LearnerCalendar): string {
  const day = localDay(instant, timeZone);
  if (!heldDay) return day;

  const sinceStart = instant.getTime() - Date.parse(heldDay.startsAt);
  if (sinceStart < 0) return addDays(heldDay.day, Math.floor(sinceStart / DAY));
  const sinceEnd = instant.getTime() - Date.parse(heldDay.endsAt);
  if (sinceEnd < 0) return heldDay.day;

  const byZone = Math.max(1, daysBetween(heldDay.day, day));
  return addDays(heldDay.day, Math.min(byZone, 1 + Math.floor(sinceEnd / SHORTEST_DAY)));
}

/** The first instant at which `learnerDay` is past this day. */
export function endOfLearnerDay(day: string, { timeZone, heldDay }: LearnerCalendar): Date {
  const end = endOfDay(day, timeZone);
  if (!heldDay) return end;

  const daysAfter = daysBetween(heldDay.day, day);
  if (daysAfter < 0) return new Date(Date.parse(heldDay.startsAt) + DAY * (daysAfter + 1));
  if (daysAfter === 0) return new Date(heldDay.endsAt);
  return new Date(Math.max(Date.parse(heldDay.endsAt) + SHORTEST_DAY * daysAfter, end.getTime()));
}

/** What a move to `timeZone` does: it holds today as it is, and may excuse a day that it cuts short. */
export function moveToTimeZone(timeZone: string, before: LearnerCalendar, now: Date) {
  const day = learnerDay(now, before);
  const heldDay: HeldDay = {
    day,
    startsAt: endOfLearnerDay(addDays(day, -1), before).toISOString(),
    endsAt: endOfLearnerDay(day, before).toISOString(),
  };
  return { heldDay, graces: calculateGraces(timeZone, heldDay) };
}

/** A day's grace is as long as the part of its date, in the new zone, that counts for another day. */
function calculateGraces(timeZone: string, heldDay: HeldDay): StreakGrace[] {
  const getEnd = (day: string) => endOfLearnerDay(day, { timeZone, heldDay }).getTime();
  const getOverrun = (day: string) => getEnd(day) - endOfDay(day, timeZone).getTime();

  // West: today ends while the learner's own clock still shows it.
  if (getOverrun(heldDay.day) < 0) {
    return [{ day: heldDay.day, until: endOfDay(heldDay.day, timeZone).toISOString() }];
  }

  // East: a day that runs past midnight takes those hours from the next.
  const graces: StreakGrace[] = [];
  for (let day = heldDay.day; getOverrun(day) > 0; day = addDays(day, 1)) {
    const next = addDays(day, 1);
    graces.push({ day: next, until: new Date(getEnd(next) + getOverrun(day)).toISOString() });
  }
  return graces;
}
