import { someStudy } from '../../../testing/analytics-fixtures';
import { addDays } from '../days';
import { sum } from '../sums';
import { buildTrend } from './trend';

const lastDay = '2028-03-15';

describe('a trend', () => {
  it.each([
    [7, 'Day', 7],
    [30, 'Day', 30],
    [90, 'Week', 14],
    [365, 'Month', 13],
  ])('puts %i days into buckets of a %s, and loses no minute', (days, unit, count) => {
    const learning = Array.from({ length: days }, (_, back) =>
      someStudy({ day: addDays(lastDay, -back), sessionDuration: 2 }),
    );
    const trend = buildTrend({ firstDay: addDays(lastDay, 1 - days), lastDay, learning });

    expect(trend.unit).toBe(unit);
    expect(trend.buckets).toHaveLength(count);
    expect(sum(trend.buckets.map(({ minutes }) => minutes))).toBe(2 * days);
  });

  it('gives a day without study no time and no score, and spans at least a week', () => {
    const learning = [40, 80].map((engagementScore) =>
      someStudy({ day: lastDay, engagementScore }),
    );
    const { buckets } = buildTrend({ firstDay: lastDay, lastDay, learning });

    expect(buckets).toHaveLength(7);
    expect(buckets.slice(-2)).toMatchObject([
      { label: 'Mar 14', minutes: 0, engagement: null },
      { label: 'Mar 15', minutes: 30, engagement: 60 },
    ]);
  });

  it('starts weeks on Monday, and names a partial one by the days that it has', () => {
    const { buckets } = buildTrend({ firstDay: '2027-12-25', lastDay, learning: [] });
    const names = buckets.map(({ name }) => name);

    expect(names.slice(0, 2)).toEqual(['Dec 25 to Dec 26, 2027', 'Dec 27, 2027 to Jan 2, 2028']);
    expect(names.at(-1)).toBe('Mar 13 to Mar 15, 2028');
  });
});
