import { given } from '@academy/testing';
import fc from 'fast-check';
import { addDays, localDay } from '../days';
import { currentStreak, longestStreak, streakDay } from './streak';

const march = (...dates) => new Set(dates.map((date) => addDays('2027-02-28', date)));
const count = (day, daysSoFar) => ({ learnerId: 'ana', day, daysSoFar });

it.each([
  ['includes today', march(8, 9, 10), 3],
  ['is alive until today is over', march(8, 9), 2],
  ['ends after a missed day', march(7, 8), 0],
  ['starts again after a gap', march(1, 2, 3, 10), 1],
  ['includes a day that began before a move west', march(9, 10, 11), 3],
])('the streak on 10 March %s', (_, days, streak) => {
  expect(currentStreak(days, '2027-03-10')).toBe(streak);
});

it('counts a day once', () => {
  const command = count('2027-03-10', march());
  expect(given(streakDay).after(command).when(command)).toEqual([]);
});

it('joins two runs when the day between them is reported late', () => {
  const [event] = given(streakDay).when(count('2027-03-03', march(1, 2, 4)));
  expect(event.data.streak).toBe(4);
});

it('finds the longest run of any set of days', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { maxLength: 60 }), (studied) => {
      const days = march(...studied.flatMap((yes, index) => (yes ? [index] : [])));
      const runs = studied.map(Number).join('').split('0');
      expect(longestStreak(days)).toBe(Math.max(...runs.map(({ length }) => length)));
    }),
  );
});

it('passes through every calendar day in order, in any time zone and across clock changes', () => {
  const zone = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  fc.assert(
    fc.property(zone, fc.integer({ min: 0, max: 365 }), (timeZone, start) => {
      const hours = Array.from(
        { length: 96 },
        (_, hour) => new Date(Date.UTC(2027, 0, start, hour)),
      );
      const days = [...new Set(hours.map((hour) => localDay(hour, timeZone)))];
      expect(days.length).toBeGreaterThanOrEqual(4);
      expect(days).toEqual(days.map((_, index) => addDays(days[0], index)));
    }),
  );
});
