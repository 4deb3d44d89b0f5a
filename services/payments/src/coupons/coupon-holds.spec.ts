import { takeEnoughHolds, findReleasableHolds } from './coupon-holds';

const now = new Date('2027-03-10T12:00:00.000Z');
const hold = (status, minutesOld, email = 'ben@example.com') => ({
  status,
  email,
  couponUses: 2,
  placedAt: new Date(now.getTime() - minutesOld * 60_000).toISOString(),
});

it.each([
  [hold('pending', 14), false],
  [hold('pending', 15), true],
  [hold('pending', 0, 'ana@example.com'), true],
  [hold('awaiting_funds', 3 * 24 * 60 - 1), false],
  [hold('awaiting_funds', 3 * 24 * 60), true],
  [hold('processing', 100_000, 'ana@example.com'), false],
])('%j gives way to Ana: %s', (held, givesWay) => {
  expect(findReleasableHolds([held], 'ana@example.com', now)).toEqual(givesWay ? [held] : []);
});

it("cancels the buyer's own first, then the oldest, and no more than it must", () => {
  const holds = [hold('pending', 20), hold('pending', 30), hold('pending', 1, 'ana@example.com')];
  const inTurn = findReleasableHolds(holds, 'ana@example.com', now);

  expect(takeEnoughHolds(3, inTurn)).toEqual([holds[2], holds[1]]);
  expect(takeEnoughHolds(0, inTurn)).toEqual([]);
});
