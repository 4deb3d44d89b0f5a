import fc from 'fast-check';
import { addDays, daysBetween, localDay } from './calendar';
import { HOUR } from './clock';
import { endOfLearnerDay, learnerDay, moveToTimeZone } from './learner-calendar';

const ZONES = ['Etc/GMT+12', 'America/Los_Angeles', 'UTC', 'Asia/Kolkata', 'Pacific/Kiritimati'];

const moved = (before, timeZone, now) => ({
  timeZone,
  heldDay: moveToTimeZone(timeZone, before, now).heldDay,
});

it('never changes the day or its end, whatever the moves', () => {
  const move = fc.record({ timeZone: fc.constantFrom(...ZONES), hours: fc.nat(40) });
  fc.assert(
    fc.property(fc.array(move, { maxLength: 8 }), (moves) => {
      let calendar = { timeZone: 'UTC' };
      let now = new Date('2027-03-10T12:00Z');
      for (const { timeZone, hours } of moves) {
        const earlier = learnerDay(now, calendar);
        now = new Date(now.getTime() + hours * HOUR);
        const day = learnerDay(now, calendar);
        const end = endOfLearnerDay(day, calendar);
        calendar = moved(calendar, timeZone, now);

        expect(day >= earlier).toBe(true);
        expect(learnerDay(now, calendar)).toBe(day);
        expect(learnerDay(new Date(end - 1), calendar)).toBe(day);
        expect(learnerDay(end, calendar) > day).toBe(true);
      }
    }),
  );
});

it('has no day under 20 hours, and dates the past as it was, whatever the moves', () => {
  const hour = fc.option(fc.constantFrom(...ZONES), { freq: 2 });
  fc.assert(
    fc.property(fc.constantFrom(...ZONES), fc.array(hour, { minLength: 100 }), (home, hours) => {
      let calendar = { timeZone: home };
      let today = null;
      let startedAt = -Infinity;
      for (const [index, timeZone] of hours.entries()) {
        const now = new Date(Date.parse('2027-02-10T12:00Z') + index * HOUR);
        const day = learnerDay(now, calendar);
        if (timeZone) calendar = moved(calendar, timeZone, now);

        if (today && day !== today) {
          expect(daysBetween(today, day)).toBe(1);
          expect(index - startedAt).toBeGreaterThanOrEqual(20);
          expect(learnerDay(new Date(now - HOUR), calendar)).toBe(today);
          startedAt = index;
        }
        today = day;
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

it("reaches the new zone's calendar within a week of the longest move east", () => {
  const calendar = moved({ timeZone: ZONES[0] }, ZONES.at(-1), new Date('2027-03-10T12:00Z'));
  const midnight = endOfLearnerDay(addDays(calendar.heldDay.day, 7), calendar);
  expect(learnerDay(midnight, calendar)).toBe(localDay(midnight, ZONES.at(-1)));
  expect(midnight.toISOString()).toBe('2027-03-17T10:00:00.000Z');
});

it.each([
  ['Europe/Helsinki', '2027-03-11T22:00:00.000Z'],
  ['America/Los_Angeles', '2027-03-12T08:00:00.000Z'],
])('ends the day after a move to %s at its midnight', (timeZone, midnight) => {
  const calendar = moved({ timeZone: 'UTC' }, timeZone, new Date('2027-03-10T12:00Z'));
  expect(endOfLearnerDay('2027-03-11', calendar).toISOString()).toBe(midnight);
});

it('excuses nothing after a move there and back', () => {
  const now = new Date('2027-03-10T12:00Z');
  const away = moved({ timeZone: 'UTC' }, 'Pacific/Kiritimati', now);
  expect(moveToTimeZone('UTC', away, now).graces).toEqual([]);
});
