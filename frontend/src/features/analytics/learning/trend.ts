import type { Analytics, LearningRecord } from '@academy/api-types';
import { addDays, countDays, dayRange, mondayOf, shortDay, shortMonth } from '../days';
import { mean, sum } from '../sums';

/** A new learner's "all time" may be a single day, which makes no line. */
const FEWEST_DAYS = 7;

const DAY = { unit: 'Day', keyOf: (day: string) => day, labelOf: shortDay };
const WEEK = { unit: 'Week', keyOf: mondayOf, labelOf: shortDay };
const MONTH = { unit: 'Month', keyOf: (day: string) => day.slice(0, 7), labelOf: shortMonth };

function scaleFor(days: number) {
  if (days <= 31) return DAY;
  return days <= 182 ? WEEK : MONTH;
}

export const studyIn = (records: LearningRecord[]) => ({
  minutes: sum(records.map((record) => record.sessionDuration)),
  actions: sum(records.map((record) => record.actions)),
  /** Null without study: a day off takes no time, but it is not a day of poor engagement. */
  engagement: mean(records.map((record) => record.engagementScore)),
});

export type Trend = ReturnType<typeof trendOf>;

/** The whole period in days, weeks or months. The first and the last may be partial. */
export function trendOf(period: Pick<Analytics, 'firstDay' | 'lastDay' | 'learning'>) {
  const { firstDay, lastDay, learning } = period;
  const length = Math.max(countDays(firstDay, lastDay), FEWEST_DAYS);
  const { unit, keyOf, labelOf } = scaleFor(length);

  const spans = new Map<string, { first: string; last: string }>();
  for (let back = length - 1; back >= 0; back--) {
    const day = addDays(lastDay, -back);
    spans.set(keyOf(day), { first: spans.get(keyOf(day))?.first ?? day, last: day });
  }

  const buckets = [...spans.values()].map(({ first, last }) => ({
    label: labelOf(first),
    name: dayRange(first, last),
    ...studyIn(learning.filter(({ day }) => first <= day && day <= last)),
  }));
  return { unit, buckets };
}
