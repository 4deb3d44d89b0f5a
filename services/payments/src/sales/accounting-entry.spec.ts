import { toAccountingEntry } from './accounting-entry';

const options = { isRevenue: true };
const order = {
  unitPrice: 8900,
  seats: 2,
  amount: 14240,
  refunded: 1010,
  currency: 'USD',
  status: 'paid',
  placedAt: '2027-01-31T14:50:00Z',
  paidAt: '2027-01-31T15:10:00Z',
};

it('dates an order as its receipt does, and takes the discount and refunds from its gross', () => {
  expect(toAccountingEntry(order, options)).toEqual({
    placedOn: '2027-01-31',
    paidOn: '2027-01-31',
    sums: { gross: 178, discount: 35.6, paid: 142.4, refunded: 10.1, disputed: 0, net: 132.3 },
  });
});

it('counts yen whole', () => {
  expect(toAccountingEntry({ ...order, currency: 'JPY' }, options).sums.net).toBe(13230);
});

it.each(['disputed', 'charged_back'])('leaves nothing net of an order that is %s', (status) => {
  expect(toAccountingEntry({ ...order, status }, options).sums).toMatchObject({
    disputed: 132.3,
    net: 0,
  });
});

it.each([
  ['was never paid', { ...order, paidAt: null }, options],
  ['was a test before going live', order, { ...options, isRevenue: false }],
])('books nothing for an order that %s', (_, ...entry) => {
  expect(new Set(Object.values(toAccountingEntry(...entry).sums))).toEqual(new Set([0]));
});
