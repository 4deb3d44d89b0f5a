import type { ComponentProps } from 'react';
import { TrendChart } from '../../../shared/charts/trend-chart';
import { formatNumber } from '../../../shared/numbers/format';

const SHORT = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', month: 'short', day: 'numeric' });
const FULL = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', dateStyle: 'medium' });

const wholeOnly = (value: number) => (Number.isInteger(value) ? formatNumber(value) : '');

interface Props<Day> extends Partial<
  Pick<ComponentProps<typeof TrendChart>, 'format' | 'formatTick'>
> {
  title: string;
  days: Day[];
  /** Each line's name, and how to get its value. */
  lines: Record<string, (day: Day) => number>;
}

/** Unless it is given a format, its values are counts. */
export function DailyChart<Day extends { day: string }>(props: Props<Day>) {
  const { title, days, lines, format = formatNumber, formatTick = wholeOnly } = props;
  const points = days.map((each) => ({
    label: SHORT.format(new Date(each.day)),
    name: FULL.format(new Date(each.day)),
    values: Object.values(lines).map((getValue) => getValue(each)),
  }));
  return (
    <TrendChart
      title={title}
      period="Day"
      series={Object.keys(lines)}
      points={points}
      format={(value) => format(value)}
      formatTick={formatTick}
    />
  );
}
