import fc from 'fast-check';
import { addDays, endOfDay, localDay, getMonday } from './calendar';

const zone = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
const dayOfYear = fc.integer({ min: 0, max: 365 });

it('passes through every calendar day in order, in any time zone and across clock changes', () => {
  fc.assert(
    fc.property(zone, dayOfYear, (timeZone, start) => {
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

it('finds the very moment at which a day ends', () => {
  // Clocks that change at midnight, and the zones at each end of the world.
  const examples = [
    ['America/Santiago', 92],
    ['America/Santiago', 246],
    ['America/Havana', 71],
    ['Pacific/Kiritimati', 0],
    ['Etc/GMT+12', 0],
  ];
  fc.assert(
    fc.property(zone, dayOfYear, (timeZone, offset) => {
      const day = addDays('2027-01-01', offset);
      const end = endOfDay(day, timeZone);
      expect(localDay(new Date(end - 1), timeZone)).toBe(day);
      expect(localDay(end, timeZone)).toBe(addDays(day, 1));
    }),
    { examples },
  );
});

it.each(['2026-12-28', '2026-12-31', '2027-01-03'])('%s is in the week of 28 December', (day) => {
  expect(getMonday(day)).toBe('2026-12-28');
});
