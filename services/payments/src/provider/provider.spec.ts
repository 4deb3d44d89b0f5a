import { Database, readSettings } from '@academy/platform';
import { silentLog, testDatabase } from '@academy/testing';
import { FakeStripe } from '@academy/testing/fake-stripe';
import { randomUUID } from 'node:crypto';
import { payments } from '../index';
import { refundedOf } from './provider';
import { SandboxProvider } from './sandbox-provider';
import { StripeProvider } from './stripe-provider';

const fake = new FakeStripe();
const stripeWith = (changes, timeout, academyId = 'ours') =>
  StripeProvider.with(
    readSettings({ ...fake.settings(), ...changes }),
    academyId,
    silentLog,
    timeout,
  );
let connections, sandbox, stripe, order;

beforeAll(async () => {
  await fake.start();
  connections = await testDatabase();
  sandbox = new SandboxProvider(await Database.open(connections.pool, payments));
  stripe = await stripeWith();
});
beforeEach(() => {
  order = {
    id: randomUUID(),
    placedAt: '2027-03-01T12:00:00.000Z',
    mode: 'test',
    name: 'Course',
    unitPrice: 8900,
    currency: 'USD',
    guaranteeDays: 0,
    seats: 1,
    amount: 8900,
    couponCode: null,
    couponUses: 0,
    buyerId: null,
    needsSeat: false,
    email: 'ana@example.com',
    company: null,
    address: 'Süd 1\nKöln',
    vatNumber: null,
  };
  fake.recover();
});
afterAll(async () => {
  fake.stop();
  await connections.close();
});

describe.each([
  {
    name: 'the sandbox',
    get: () => sandbox,
    pay: (id) => sandbox.attempt(id, 'succeed'),
    decline: (id) => sandbox.attempt(id, 'decline'),
  },
  { name: 'Stripe', get: () => stripe, pay: async (id) => fake.pay(id), decline: fake.decline },
])('$name', ({ get, pay, decline }) => {
  let provider, id, clientSecret;

  beforeEach(async () => {
    provider = get();
    ({ id, clientSecret } = await provider.open(order));
  });

  it('opens one payment for an order, however often it is asked', async () => {
    expect(await provider.open(order)).toMatchObject({ id, clientSecret });
    expect(clientSecret.split('_secret_')[0]).toBe(id);
    expect(await provider.read(id)).toEqual({
      ...{ id, clientSecret, orderId: order.id, amount: 8900, currency: 'USD' },
      ...{ status: 'open', refunds: [], dispute: 'none' },
    });
  });

  it('can be paid after a decline', async () => {
    await decline(id);
    expect((await provider.read(id)).status).toBe('open');
    await pay(id);
    expect(await provider.read(id)).toMatchObject({ status: 'succeeded', amount: 8900 });
  });

  it('cannot be paid once it is cancelled', async () => {
    await provider.cancel(id);
    await provider.cancel(id);
    await expect(pay(id)).rejects.toThrow();
    expect((await provider.read(id)).status).toBe('cancelled');
  });

  it('is not cancelled once it is paid', async () => {
    await pay(id);
    await provider.cancel(id);
    expect((await provider.read(id)).status).toBe('succeeded');
  });

  it('makes each refund once, and none beyond what was paid', async () => {
    const [early, first, second, third, tooMuch] = [1, 2, 3, 4, 5].map(() => randomUUID());
    expect(await provider.refund(id, early, 100)).toBe(false);
    await pay(id);

    for (const refundId of [first, second, first, third]) {
      expect(await provider.refund(id, refundId, 2500)).toBe(true);
    }
    expect(await provider.refund(id, tooMuch, 1401)).toBe(false);

    const payment = await provider.read(id);
    expect(refundedOf(payment)).toBe(7500);
    expect(payment.refunds).toContainEqual({ refundId: first, amount: 2500, failed: false });
  });

  it('knows nothing of a payment that was made elsewhere', async () => {
    expect(await provider.read('pi_elsewhere')).toBeUndefined();
  });
});

describe('Stripe alone', () => {
  const unknownOutcome = { statusCode: 503, code: 'provider_unavailable' };

  it.each([
    ['warning_needs_response', 'open'],
    ['under_review', 'open'],
    ['warning_closed', 'none'],
    ['won', 'none'],
    ['lost', 'lost'],
  ])('reads a dispute that is %s as %s', async (status, dispute) => {
    const { id } = await stripe.open(order);
    fake.pay(id);
    fake.dispute(id, status);
    expect((await stripe.read(id)).dispute).toBe(dispute);
  });

  it.each([429, 500, 'cut off', 'no answer'])(
    'never takes %s for a refusal, or for a payment that is not there',
    async (trouble) => {
      const { id } = await stripe.open(order);
      fake.pay(id);
      const impatient = await stripeWith({}, 100);
      fake.misbehave(/./, trouble);

      await Promise.all(
        [impatient.read(id), impatient.cancel(id), impatient.refund(id, randomUUID(), 100)].map(
          (call) => expect(call).rejects.toMatchObject(unknownOutcome),
        ),
      );
      expect(fake.refunded(id)).toBeLessThanOrEqual(100);
    },
  );

  it('finds the payment that it made when the answer was lost', async () => {
    fake.misbehave(/^POST/, 'cut off', 1);
    const { id } = await stripe.open(order);
    const its = [...fake.intents.values()].filter(({ metadata }) => metadata.orderId === order.id);
    expect(its).toMatchObject([{ id }]);
  });

  it.each([/refunds/, /disputes/])(
    'takes no payment with a key that cannot read %s',
    async (what) => {
      fake.misbehave(what, 403);
      await expect((await stripeWith()).open(order)).rejects.toMatchObject(unknownOutcome);
    },
  );

  it('lists the orders since a time, as they were placed, and says whose they are', async () => {
    const other = await stripeWith(
      { PUBLIC_URL: 'https://other.example.com' },
      undefined,
      'theirs',
    );
    for (const intent of fake.intents.values()) intent.created -= 7200;
    const orders = [1, 2, 3].map(() => ({ ...order, id: randomUUID() }));
    await stripe.open(orders[0]);
    await stripe.cancel((await stripe.open(order)).id);
    await other.open(orders[1]);
    fake.create(500, 'usd', {});
    fake.create(500, 'usd', { orderId: orders[2].id });

    const listed = await stripe.ordersSince(new Date(Date.now() - 3_600_000));
    expect(listed.map(({ academy, order }) => ({ academy, order }))).toEqual([
      { academy: 'this', order: orders[0] },
      { academy: 'other', order: orders[1] },
      { academy: 'unknown', order: undefined },
    ]);
  });

  it('opens a payment whose details are longer than metadata may be', async () => {
    const { id } = await stripe.open({ ...order, address: '😀'.repeat(501) });
    expect(fake.intent(id).metadata.address).toBe('😀'.repeat(500));
  });

  it('does not take a wrong key for a refusal', async () => {
    const wrong = await stripeWith({ STRIPE_SECRET_KEY: 'sk_test_wrong' });
    await expect(wrong.refund('pi_1', 'refund', 100)).rejects.toMatchObject(unknownOutcome);
  });
});
