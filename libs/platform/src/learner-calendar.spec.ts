import fc from 'fast-check';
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
      let [calendar, now] = [{ timeZone: 'UTC' }, new Date('2027-03-10T12:00Z')];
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

it.each([
  ['Asia/Tokyo', '2027-03-11T15:00:00.000Z'],
  ['America/Los_Angeles', '2027-03-12T08:00:00.000Z'],
])('ends the day after a move to %s at its midnight', (timeZone, midnight) => {
  const calendar = moved({ timeZone: 'UTC' }, timeZone, new Date('2027-03-10T12:00Z'));
  expect(endOfLearnerDay('2027-03-11', calendar).toISOString()).toBe(midnight);
});

it('excuses nothing after a move there and back', () => {
  const now = new Date('2027-03-10T12:00Z');
  const away = moved({ timeZone: 'UTC' }, 'Pacific/Kiritimati', now);
  expect(moveToTimeZone('UTC', away, now).grace).toBeNull();
});
