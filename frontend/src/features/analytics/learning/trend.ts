import type { Analytics, LearningRecord } from '@academy/api-types';
import { addDays, countDays, dayRange, shortDay, shortMonth, startOfWeek, toMonth } from '../days';
import { mean, sum } from '../sums';

/** A new learner's "all time" may be a single day, which makes no line. */
const FEWEST_DAYS = 7;

const DAY = { unit: 'Day', toKey: (day: string) => day, toLabel: shortDay };
const WEEK = { unit: 'Week', toKey: startOfWeek, toLabel: shortDay };
const MONTH = { unit: 'Month', toKey: toMonth, toLabel: shortMonth };

function chooseScale(days: number) {
  if (days <= 31) return DAY;
  return days <= 182 ? WEEK : MONTH;
}

export const summarizeStudy = (records: LearningRecord[]) => ({
  minutes: sum(records.map((record) => record.sessionDuration)),
  actions: sum(records.map((record) => record.actions)),
  /** Null without study: a day off takes no time, but it is not a day of poor engagement. */
  engagement: mean(records.map((record) => record.engagementScore)),
});

export type Trend = ReturnType<typeof buildTrend>;

/** The whole period in days, weeks or months. The first and the last may be partial. */
export function buildTrend(period: Pick<Analytics, 'firstDay' | 'lastDay' | 'learning'>) {
  const { firstDay, lastDay, learning } = period;
  const length = Math.max(countDays(firstDay, lastDay), FEWEST_DAYS);
  const { unit, toKey, toLabel } = chooseScale(length);

  const spans = new Map<string, { first: string; last: string }>();
  for (let back = length - 1; back >= 0; back--) {
    const day = addDays(lastDay, -back);
    spans.set(toKey(day), { first: spans.get(toKey(day))?.first ?? day, last: day });
  }

  const buckets = [...spans.values()].map(({ first, last }) => ({
    label: toLabel(first),
    name: dayRange(first, last),
    ...summarizeStudy(learning.filter(({ day }) => first <= day && day <= last)),
  }));
  return { unit, buckets };
}
