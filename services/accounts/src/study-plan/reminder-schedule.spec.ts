import { localTime, MINUTE } from '@academy/platform';
import fc from 'fast-check';
import { isDue } from './reminder-schedule';

it('comes once on every day, at its hour, in any zone and across clock changes', () => {
  const zone = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  const weekend = fc.constantFrom('2027-03-12', '2027-03-26', '2027-04-02', '2027-11-05');

  fc.assert(
    fc.property(zone, weekend, fc.integer({ min: 0, max: 22 }), (timeZone, start, reminderHour) => {
      const subscriber = { timeZone, reminderHour, remindedAt: null, lastStudied: null };
      const sent = [];
      for (let quarter = 0; quarter < 5 * 96; quarter++) {
        const now = new Date(Date.parse(start) + quarter * 15 * MINUTE);
        if (!isDue(subscriber, now)) continue;
        subscriber.remindedAt = now;
        sent.push(localTime(now, timeZone));
      }

      const span = (Date.parse(sent.at(-1).day) - Date.parse(sent[0].day)) / (24 * 60 * MINUTE);
      expect(new Set(sent.map(({ day }) => day)).size).toBe(sent.length);
      expect(sent).toHaveLength(span + 1);
      // Only the first, and one whose hour the clocks skip, can be late.
      expect(sent.slice(1).filter(({ hour }) => hour !== reminderHour).length).toBeLessThan(2);
    }),
    {
      examples: [
        ['America/Los_Angeles', '2027-03-12', 2],
        ['America/Los_Angeles', '2027-11-05', 1],
      ],
    },
  );
});
