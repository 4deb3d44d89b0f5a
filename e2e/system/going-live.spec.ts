import { Log } from '@academy/platform';
import {
  buy,
  checkOut,
  Client,
  hasAccess,
  newCoupon,
  readOrder,
  payInSandbox,
  untilLockedOut,
} from '@academy/testing';
import { FakeStripe } from '@academy/testing/fake-stripe';
import { jest } from '@jest/globals';
import { academyWithClock } from '../support/academy-with-clock';
import { PAID_MODULE } from '../support/tiny-course';

const stripe = new FakeStripe();
const academy = academyWithClock();
const learner = () => Client.learner(academy.url);
let admin;

beforeAll(async () => {
  await stripe.start();
  admin = await Client.admin(academy.url);
});
afterAll(() => stripe.stop());

async function buyAtStripe(buyer, purchase) {
  const checkout = await checkOut(buyer, purchase);
  await stripe.deliver(academy.url, stripe.pay(checkout.paymentIntentId));
  return readOrder(admin, checkout);
}

it('sells nothing from the sandbox at a public address, unless it is told to', async () => {
  const PUBLIC_URL = 'http://academy.example.com';
  await academy.restart({ PUBLIC_URL });
  const buyer = await learner();
  expect((await buyer.post('/api/create-payment-intent')).body.code).toBe('not_for_sale');

  await academy.restart({ PUBLIC_URL, PAYMENTS: 'sandbox' });
  const { orderId } = await buy(buyer);
  await admin.post(`/api/admin/orders/${orderId}/refund`, { amount: 9 }).expect(200);
  expect(await admin.read('/api/admin/revenue')).toEqual([
    { currency: 'USD', orders: 1, gross: 89, refunded: 9, disputed: 0, net: 80 },
  ]);
});

it('offers nothing when access is open', async () => {
  await academy.restart({ ACCESS_MODE: 'open' });
  const visitor = new Client(academy.url);
  expect(await visitor.read('/api/subscription-plans')).toEqual([]);
  expect((await visitor.read('/api/site')).offer).toBeNull();
  const refusal = await visitor
    .post('/api/create-payment-intent', { email: 'a@example.com' })
    .expect(409);
  expect(refusal.get('Set-Cookie')).toBeUndefined();
});

it('counts only live orders once it is live, and stays live without its keys', async () => {
  await academy.restart();
  const [inSandbox, undecided, inTest, granted] = await Promise.all([1, 2, 3, 4].map(learner));
  const couponCode = await newCoupon(admin, { amountOff: 9, maxUses: 1 });
  await buy(inSandbox, { couponCode });
  const unpaid = await checkOut(undecided);
  await admin.put(`/api/admin/users/${granted.user.id}/access`).expect(204);

  await academy.restart(stripe.settings('test'));
  expect(await buyAtStripe(inTest)).toMatchObject({ mode: 'test', receiptNumber: 'TEST-000001' });
  expect(await Promise.all([inSandbox, inTest].map(hasAccess))).toEqual([true, true]);

  await academy.restart(stripe.settings('live'));
  await untilLockedOut(inSandbox, PAID_MODULE);
  await untilLockedOut(inTest, PAID_MODULE);
  await granted.get(PAID_MODULE).expect(200);
  expect(await admin.read('/api/admin/revenue')).toEqual([]);

  const sold = [await buyAtStripe(inSandbox, { couponCode }), await buyAtStripe(inTest)];
  expect(sold.map(({ receiptNumber }) => receiptNumber)).toEqual(['000001', '000002']);
  expect(await admin.read('/api/admin/revenue')).toMatchObject([{ orders: 2, net: 169 }]);
  const slowPayer = await learner();
  const slow = await checkOut(slowPayer);
  await stripe.deliver(academy.url, stripe.process(slow.paymentIntentId));

  const print = jest.spyOn(Log.prototype, 'print');
  await academy.restart();
  await slowPayer.get(`/api/checkout/${slow.paymentIntentId}`).expect(503);
  expect((await readOrder(admin, slow)).status).toBe('processing');
  expect(print).toHaveBeenCalledWith(
    expect.stringContaining('sells nothing until it has live Stripe keys again'),
  );
  await payInSandbox(undecided, unpaid).expect(404);
  await undecided.post('/api/create-payment-intent').expect(409);
  await inTest.get(PAID_MODULE).expect(200);
}, 180_000);
