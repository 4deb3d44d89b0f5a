import { revenueChange, netRevenue } from './revenue-sums';

const placed = { amount: 8900, status: 'pending', charged: false, refunded: 0 };

function listNetChanges(...changes) {
  let sale = placed;
  return changes.map((change) => {
    const before = sale;
    sale = { ...before, ...change };
    return netRevenue(revenueChange(before, sale));
  });
}

const paid = { status: 'paid', charged: true };

it('takes a refund off, and puts it back if it fails', () => {
  expect(listNetChanges(paid, { refunded: 900 }, { refunded: 0 })).toEqual([8900, -900, 900]);
});

it('holds back what a dispute is about once, until it is won', () => {
  expect(
    listNetChanges(
      paid,
      { refunded: 900 },
      { status: 'disputed' },
      { status: 'charged_back' },
      paid,
    ),
  ).toEqual([8900, -900, -8000, 0, 8000]);
});

it('does not count a refund of disputed money twice', () => {
  expect(
    listNetChanges(paid, { status: 'disputed' }, { status: 'refunded', refunded: 8900 }),
  ).toEqual([8900, -8900, 0]);
});

it('counts nothing for an order that was never charged', () => {
  expect(revenueChange(placed, { ...placed, status: 'paid' }).orders).toBe(0);
});
