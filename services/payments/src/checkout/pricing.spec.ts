import { calculatePrice } from './pricing';

const now = '2027-03-01T12:00:00.000Z';
const price = { unitPrice: 8900, currency: 'USD' };
const coupon = (off, changes) => ({ code: 'A', off, uses: 0, maxUses: null, ...changes });
const dollars = (amount) => ({ amount, currency: 'USD' });

it.each([
  [3, undefined, 26_700],
  [3, coupon({ percent: 15 }), 22_695],
  [1, coupon({ percent: 12.5 }), 7787],
  // Exactly 1,023.5 cents off, which floating point makes a little less.
  [5, coupon({ percent: 2.3 }), 43_476],
  [3, coupon(dollars(1000)), 25_700],
  [1, coupon({ percent: 100 }), 0],
  [1, coupon(dollars(10_000)), 0],
  [1, coupon(dollars(8850)), 50],
  // Less than Stripe will charge.
  [1, coupon(dollars(8851)), 0],
])('%i seats with %j cost %i', (seats, offered, amount) => {
  expect(calculatePrice(price, seats, now, offered).amount).toBe(amount);
});

it.each([
  [1, coupon({ percent: 10 }, { expiresAt: now }), 'has expired'],
  [1, coupon({ percent: 10 }, { maxUses: 2, uses: 2 }), 'used up'],
  [5, coupon({ percent: 100 }, { maxUses: 1 }), 'only 1 more seat'],
  [1, coupon({ amount: 1000, currency: 'JPY' }), 'not a coupon'],
])('refuses %i seats with %j', (seats, offered, message) => {
  expect(() => calculatePrice(price, seats, now, offered)).toThrow(message);
});

it('refuses more than can be charged', () => {
  expect(() => calculatePrice({ ...price, unitPrice: 1_000_000 }, 100, now)).toThrow('seats');
});
