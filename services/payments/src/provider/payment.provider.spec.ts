import {
  CURRENCY_CODES,
  decimalPlaces,
  minimumCharge,
  MAX_BUNDLE_COURSES,
  MAX_CHARGE,
} from '@academy/contracts';
import { Database, readSettings } from '@academy/platform';
import { silentLog, testDatabase } from '@academy/testing';
import { FakeStripe } from '@academy/testing/fake-stripe';
import { randomUUID } from 'node:crypto';
import { payments } from '..';
import { amountRefunded } from './payment.provider';
import { ProviderRefusal } from './provider.errors';
import { SandboxPaymentRepository } from './sandbox-payment.repository';
import { SandboxProvider } from './sandbox.provider';
import { StripeProvider } from './stripe.provider';

const fake = new FakeStripe();
const stripeWith = (changes, timeout, academyId = 'ours') =>
  StripeProvider.create(
    readSettings({ ...fake.settings(), ...changes }),
    academyId,
    silentLog,
    timeout,
  );
let connections, sandbox, stripe, order;

beforeAll(async () => {
  await fake.start();
  connections = await testDatabase();
  sandbox = new SandboxProvider(
    new SandboxPaymentRepository(await Database.open(connections.pool, payments)),
  );
  stripe = await stripeWith();
});
beforeEach(() => {
  order = {
    id: randomUUID(),
    placedAt: '2027-03-01T12:00:00.000Z',
    mode: 'test',
    productId: 'lifetime',
    courseIds: ['main'],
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
      id,
      clientSecret,
      orderId: order.id,
      amount: 8900,
      currency: 'USD',
      status: 'open',
      refunds: [],
      dispute: 'none',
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
    await expect(provider.refund(id, early, 100)).rejects.toThrow(ProviderRefusal);
    await pay(id);

    for (const refundId of [first, second, first, third]) {
      await provider.refund(id, refundId, 2500);
    }
    await expect(provider.refund(id, tooMuch, 1401)).rejects.toThrow(ProviderRefusal);

    const payment = await provider.read(id);
    expect(amountRefunded(payment)).toBe(7500);
    expect(payment.refunds).toContainEqual({ refundId: first, amount: 2500, failed: false });
  });

  it('knows nothing of a payment that was made elsewhere', async () => {
    expect(await provider.read('pi_elsewhere')).toBeUndefined();
  });
});

describe('Stripe alone', () => {
  const unknownOutcome = { statusCode: 503, code: 'provider_unavailable' };

  async function paid(action) {
    const { id } = await stripe.open(order);
    if (action) fake.askBuyer(id, action);
    fake.pay(id);
    return id;
  }

  it.each([
    [['warning_needs_response'], 'none', true],
    [['warning_under_review'], 'none', true],
    [['warning_closed'], 'none'],
    [['needs_response'], 'open'],
    [['under_review'], 'open'],
    [['appeal_needs_response'], 'open'],
    [['appeal_under_review'], 'open'],
    [['won'], 'none'],
    [['lost'], 'lost'],
    [['won', 'warning_closed', 'needs_response'], 'open'],
    [['lost', 'under_review', 'won'], 'lost'],
    [['warning_needs_response', 'won'], 'none', true],
    [['warning_needs_response', 'under_review'], 'open', true],
  ])('reads the disputes %j as %s', async (statuses, dispute, hasInquiry = undefined) => {
    const id = await paid();
    for (const status of statuses) fake.addDispute(id, status);
    const payment = await stripe.read(id);
    expect([payment.dispute, payment.hasInquiry]).toEqual([dispute, hasInquiry]);
  });

  it.each([
    ['block', 'none'],
    ['resolution', 'lost'],
  ])('reads a dispute that a %s prevented as %s', async (caseType, dispute) => {
    const id = await paid();
    fake.addDispute(id, 'prevented', { caseType });
    expect((await stripe.read(id)).dispute).toBe(dispute);
  });

  it('adds up what is disputed, without inquiries and won disputes', async () => {
    const id = await paid();
    for (const status of ['lost', 'under_review', 'won', 'warning_under_review']) {
      fake.addDispute(id, status, { amount: 1000 });
    }
    expect((await stripe.read(id)).disputedAmount).toBe(2000);
  });

  it.each([
    'use_stripe_sdk',
    'redirect_to_url',
    'alipay_handle_redirect',
    'blik_authorize',
    'cashapp_handle_redirect_or_display_qr_code',
    'klarna_display_qr_code',
    'paynow_display_qr_code',
    'pix_display_qr_code',
    'promptpay_display_qr_code',
    'swish_handle_redirect_or_display_qr_code',
    'upi_handle_redirect_or_display_qr_code',
    'wechat_pay_display_qr_code',
    'wechat_pay_redirect_to_android_app',
    'wechat_pay_redirect_to_ios_app',
    'a_future_wallet_await_authorization',
  ])('takes %s for something done at once, and not for a voucher', async (action) => {
    const { id } = await stripe.open(order);
    fake.askBuyer(id, action);
    expect((await stripe.read(id)).status).toBe('open');
  });

  it.each(['oxxo', 'boleto', 'konbini', 'multibanco'])(
    'awaits a voucher of %s, and knows its expiry',
    async (method) => {
      const { id } = await stripe.open(order);
      const voucherExpiresAt = new Date('2027-04-01T00:00:00Z');
      fake.askBuyer(id, `${method}_display_details`, voucherExpiresAt);
      expect(await stripe.read(id)).toMatchObject({ status: 'acting', voucherExpiresAt });
    },
  );

  it('awaits a bank account that has to be confirmed', async () => {
    const { id } = await stripe.open(order);
    fake.askBuyer(id, 'verify_with_microdeposits');
    expect((await stripe.read(id)).status).toBe('acting');
  });

  it('offers no bank transfer, and makes no Customer', async () => {
    await stripe.open(order);
    const sent = new URLSearchParams(fake.exchanges.at(-1).form);
    expect(sent.get('excluded_payment_method_types[0]')).toBe('customer_balance');
    expect(sent.has('customer')).toBe(false);
  });

  it.each([
    ['succeeded', 100],
    ['pending', 100],
    ['requires_action', 0],
    ['failed', 0],
    ['canceled', 0],
  ])('counts a refund that is %s as %i sent', async (status, sent) => {
    const id = await paid();
    fake.updateRefund(fake.refund(id, 100), status);
    expect(amountRefunded(await stripe.read(id))).toBe(sent);
  });

  it.each(['oxxo_display_details', 'boleto_display_details'])(
    'is refused the refund of a payment by %s, with the reason',
    async (action) => {
      await expect(stripe.refund(await paid(action), randomUUID(), 100)).rejects.toMatchObject({
        statusCode: 409,
        reason: 'This payment method cannot be refunded.',
      });
    },
  );

  it('can charge the least and the most in each currency, to an account that is paid out in it', async () => {
    for (const currency of CURRENCY_CODES) {
      fake.settlementCurrency = currency.toLowerCase();
      const open = (amount) => stripe.open({ ...order, id: randomUUID(), currency, amount });
      await Promise.all([open(minimumCharge(currency)), open(MAX_CHARGE)]);
      await expect(open(minimumCharge(currency) - 1)).rejects.toMatchObject({
        providerCode: 'amount_too_small',
      });
    }
  });

  it('sells in no currency whose decimals are special', () => {
    for (const currency of CURRENCY_CODES) {
      const format = new Intl.NumberFormat('en', { style: 'currency', currency });
      expect([currency, decimalPlaces(currency)]).toEqual([
        currency,
        format.resolvedOptions().maximumFractionDigits,
      ]);
      expect([0, 2]).toContain(decimalPlaces(currency));
    }
  });

  it.each([429, 500, 'cut off', 'no answer'])(
    'never takes %s for a refusal, or for a payment that is not there',
    async (trouble) => {
      const { id } = await stripe.open(order);
      fake.pay(id);
      const impatient = await stripeWith({}, 100);
      fake.injectFault(/./, trouble);

      await Promise.all(
        [impatient.read(id), impatient.cancel(id), impatient.refund(id, randomUUID(), 100)].map(
          (call) => expect(call).rejects.toMatchObject(unknownOutcome),
        ),
      );
      expect(fake.refunded(id)).toBeLessThanOrEqual(100);
    },
  );

  it('finds the payment that it made when the answer was lost', async () => {
    fake.injectFault(/^POST/, 'cut off', 1);
    const { id } = await stripe.open(order);
    const its = [...fake.intents.values()].filter(({ metadata }) => metadata.orderId === order.id);
    expect(its).toMatchObject([{ id }]);
  });

  it.each([/refunds/, /disputes/])(
    'takes no payment with a key that cannot read %s',
    async (what) => {
      fake.injectFault(what, 403);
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

    const listed = await stripe.listOrdersSince(new Date(Date.now() - 3_600_000));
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

  it('lists an order of the largest bundle with all of its courses', async () => {
    const courseIds = Array.from({ length: MAX_BUNDLE_COURSES }, () => randomUUID());
    const bundled = { ...order, productId: randomUUID(), courseIds };
    await stripe.open(bundled);

    const listed = await stripe.listOrdersSince(new Date(Date.now() - 3_600_000));
    expect(listed.at(-1).order).toEqual(bundled);
  });

  it('does not take a wrong key for a refusal, and keeps the key out of the reason', async () => {
    const wrong = await stripeWith({ STRIPE_SECRET_KEY: 'sk_test_wrong' });
    await expect(wrong.refund('pi_1', 'refund', 100)).rejects.toMatchObject({
      ...unknownOutcome,
      reason: 'Invalid API Key provided: [key]',
    });
  });
});
