import { MINUTE } from '@academy/platform';
import { remainingPauseMs } from './guessing-pause';

const now = new Date('2027-03-01T12:00:00Z');

it.each([
  [4, 0],
  [5, 1],
  [6, 2],
  [10, 32],
  [11, 60],
  [5000, 60],
])('follows wrong code %i with a pause of %i minutes', (count, minutes) => {
  expect(remainingPauseMs({ count, lastAt: now }, now)).toBe(minutes * MINUTE);
});
