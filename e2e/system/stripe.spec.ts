import { DAY, HOUR, MINUTE, SECOND } from '@academy/platform';
import {
  checkOut,
  Client,
  eventually,
  hasAccess,
  newCoupon,
  readOrder,
  payInSandbox,
  shopper,
  untilLockedOut,
} from '@academy/testing';
import { FakeStripe } from '@academy/testing/fake-stripe';
import { recheckOrders } from '../../services/payments/src/migrations/1798700000070-recheck-orders';
import { academyWithClock } from '../support/academy-with-clock';
import { PAID_MODULE } from '../support/tiny-course';

const stripe = new FakeStripe();
beforeAll(() => stripe.start());
afterAll(() => stripe.stop());

const academy = academyWithClock(() => ({ ...stripe.settings(), PAYMENTS: 'sandbox' }));
let admin, learner, checkout, id;

const deliver = (event, options) => stripe.deliver(academy.url, event, options);
const deliverLast = () => deliver(stripe.events.at(-1));
const order = () => readOrder(admin, checkout);
const verify = () => learner.post('/api/verify-payment', { paymentIntentId: id });
const refund = (amount) => admin.post(`/api/admin/orders/${checkout.orderId}/refund`, { amount });
const untilOrder = (fields) => eventually(async () => expect(await order()).toMatchObject(fields));

const listFacts = async () =>
  (
    await academy.query(
      "select type from payments.events where data->>'orderId' = $1 or data->>'source' = $1 order by position",
      [checkout.orderId],
    )
  ).map(({ type }) => type.split('.')[2]);

const listedProblems = async () =>
  (await admin.read('/api/admin/order-problems?limit=100')).filter(
    (problem) => problem.order.id === checkout.orderId,
  );
const problems = async () => (await listedProblems()).map(({ kind }) => kind);

const SOLD = ['order-placed', 'payment-opened', 'order-paid', 'seat-taken', 'access-given'];

/** Moves the clock, and waits until every job that this makes due has been tried. */
async function pass(milliseconds) {
  academy.clock.advance(milliseconds);
  // A job that is running is put off by a minute, in case its process dies.
  const due = `select from payments.jobs
    where run_at <= $1 or (attempts > 0 and run_at = $1::timestamptz + interval '1 minute')`;
  await eventually(async () => expect(await academy.query(due, [academy.clock.now()])).toEqual([]));
}

beforeEach(async () => {
  stripe.recover();
  // Or each jump of the clock would have Stripe asked about the orders of all earlier tests.
  await academy.query("delete from payments.jobs where kind in ('watch-order', 'follow-up-order')");
  admin = await Client.admin(academy.url);
  learner = await Client.learner(academy.url);
  checkout = await checkOut(learner);
  id = checkout.paymentIntentId;
});

it('sells through Stripe, and has no sandbox, even with PAYMENTS=sandbox', async () => {
  const { offer } = await learner.read('/api/site');
  expect(offer).toMatchObject({ mode: 'test', publishableKey: 'pk_test_fake', forSale: true });
  expect(stripe.intent(id)).toMatchObject({
    amount: 8900,
    currency: 'usd',
    client_secret: checkout.clientSecret,
    metadata: { orderId: checkout.orderId },
  });
  await payInSandbox(learner, checkout).expect(404);
});

describe('access', () => {
  it('comes from the webhook when the tab was closed', async () => {
    expect(await deliver(stripe.pay(id))).toBe(200);
    await learner.get(PAID_MODULE).expect(200);
  });

  it('comes from verification when that is first, and a late webhook adds nothing', async () => {
    const event = stripe.pay(id);
    expect((await verify()).body.success).toBe(true);
    await learner.get(PAID_MODULE).expect(200);

    expect(await deliver(event)).toBe(200);
    expect(await listFacts()).toEqual(SOLD);
  });

  it('comes once from webhooks and verifications that all arrive together', async () => {
    const events = [stripe.decline(id), stripe.process(id), stripe.pay(id)];
    const answers = await Promise.all([
      ...[...events, ...events].map((event) => deliver(event)),
      ...[1, 2, 3].map(async () => (await verify()).body.success),
    ]);

    expect(answers).toEqual([200, 200, 200, 200, 200, 200, true, true, true]);
    expect(await listFacts()).toEqual(SOLD);
    await academy.awaitMail(learner.user.email, /^Receipt TEST-/);
  });

  it('comes from reconciliation when neither came', async () => {
    stripe.pay(id);
    await pass(MINUTE);
    await eventually(() => learner.get(PAID_MODULE).expect(200));
  });

  it('comes when Stripe answers again, after a 429 met the webhook', async () => {
    stripe.injectFault(/^GET/, 429);
    expect(await deliver(stripe.pay(id))).toBe(200);
    expect((await verify().expect(503)).body.code).toBe('provider_unavailable');
    await pass(0);

    stripe.recover();
    // Well before the order's first check, after a minute.
    await pass(10 * SECOND);
    await eventually(() => learner.get(PAID_MODULE).expect(200));
  });

  it.each([{ amount_received: 50 }, { currency: 'jpy' }, { metadata: { orderId: 'another' } }])(
    'does not come from a payment with %j',
    async (changes) => {
      await deliver(stripe.pay(id, changes));
      expect((await verify()).body).toMatchObject({
        success: false,
        order: { status: 'mismatched' },
      });
      expect(await hasAccess(learner)).toBe(false);
    },
  );
});

describe('a webhook', () => {
  it.each([{ secret: 'whsec_wrong' }, { secondsAgo: 600 }])(
    'with %j is refused',
    async (options) => {
      expect(await deliver(stripe.pay(id), options)).toBe(400);
      await new Client(academy.url).post('/api/stripe/webhook', stripe.events.at(-1)).expect(400);
      expect(await hasAccess(learner)).toBe(false);
    },
  );

  it('is not believed over what Stripe reports', async () => {
    const event = stripe.decline(id);
    const object = { ...event.data.object, status: 'succeeded', amount_received: 8900 };
    await deliver({ ...event, type: 'payment_intent.succeeded', data: { object } });
    expect(await hasAccess(learner)).toBe(false);
  });

  it('that is repeated, or about another product, costs no request', async () => {
    const event = stripe.pay(id);
    const other = stripe.create(500, 'usd', {});
    await deliver(event);
    const reads = () =>
      stripe.requests.filter((each) => each.endsWith(id) || each.endsWith(other.id));
    const before = reads();

    expect([await deliver(event), await deliver(stripe.pay(other.id))]).toEqual([200, 200]);
    expect(reads()).toEqual(before);
  });

  it('for the payment, arriving after the one for its refund, gives no access', async () => {
    const paid = stripe.pay(id);
    stripe.refund(id, 8900);
    await deliverLast();
    await deliver(paid);

    expect((await order()).status).toBe('refunded');
    expect(await listFacts()).not.toContain('access-given');
  });

  it('whose report is slow does not undo a newer one', async () => {
    const paid = stripe.pay(id);
    const asked = stripe.requests.length;
    let release;
    stripe.injectFault(/^GET \/v1\/refunds/, new Promise((resolve) => (release = resolve)), 1);
    const slow = deliver(paid);
    await eventually(() => expect(stripe.requests.slice(asked)).toContain('GET /v1/refunds'));

    stripe.refund(id, 8900);
    await deliverLast();
    release();
    await slow;
    expect(await order()).toMatchObject({ status: 'refunded', refunded: 89 });
  });
});

describe('once it is paid', () => {
  beforeEach(() => deliver(stripe.pay(id)));

  it("a refund in Stripe's dashboard ends access when it is full, and progress is kept", async () => {
    await learner.complete('weighing', 'a');
    stripe.refund(id, 900);
    await deliverLast();
    expect(await order()).toMatchObject({ status: 'paid', refunded: 9 });

    stripe.refund(id, 8000);
    await deliverLast();
    await untilLockedOut(learner, PAID_MODULE);
    expect((await learner.progress('weighing')).sectionIds).toHaveLength(1);
  });

  it('a refund whose webhook never comes is found later', async () => {
    await pass(MINUTE);
    stripe.refund(id, 8900);
    await pass(2 * HOUR);
    await untilLockedOut(learner, PAID_MODULE);
  });

  it('a refund that fails gives access back, and the buyer is told', async () => {
    await refund().expect(200);
    await untilLockedOut(learner, PAID_MODULE);

    await deliver(stripe.failRefund(stripe.refunds.at(-1)));
    await learner.get(PAID_MODULE).expect(200);
    await academy.awaitMail(learner.user.email, /did not go through/);
  });

  it('a dispute ends access, and winning it restores access', async () => {
    await deliver(stripe.dispute(id));
    await untilLockedOut(learner, PAID_MODULE);
    await refund().expect(409);

    await deliver(stripe.dispute(id, 'won'));
    await learner.get(PAID_MODULE).expect(200);
  });

  it('a lost dispute ends access for good', async () => {
    const opened = stripe.dispute(id);
    const lost = stripe.dispute(id, 'lost');
    await deliver(lost);
    await deliver(opened);
    await untilLockedOut(learner, PAID_MODULE);
    expect((await order()).status).toBe('charged_back');
  });

  it.each([429, 500, 'cut off', 'no answer'])(
    'a refund that meets %s is pending, and is then made once',
    async (trouble) => {
      stripe.injectFault(/^POST \/v1\/refunds/, trouble);
      await refund(30);
      expect(await order()).toMatchObject({ refunded: 0, refundPending: 30 });

      stripe.recover();
      stripe.forgetKeys();
      await pass(MINUTE);
      await untilOrder({ refunded: 30, refundPending: 0 });
      expect(stripe.refunded(id)).toBe(3000);
    },
  );

  it('a refund that fails at once is an error, and the buyer is told', async () => {
    stripe.refundStatus = 'failed';
    const { body } = await learner.post(`/api/orders/${checkout.orderId}/refund`).expect(409);
    expect(body.code).toBe('refund_refused');
    await academy.awaitMail(learner.user.email, /did not go through/);
  });

  it('winning a dispute does not bring back access that was revoked', async () => {
    await deliver(stripe.dispute(id));
    await admin.delete(`/api/admin/users/${learner.user.id}/access`).expect(204);
    await deliver(stripe.dispute(id, 'won'));
    await untilLockedOut(learner, PAID_MODULE);
  });

  it('a refund that Stripe refuses is an error, and is not tried again', async () => {
    stripe.refund(id, 8000);
    expect((await refund(50).expect(409)).body.code).toBe('refund_refused');
    expect(await order()).toMatchObject({ refunded: 80, refundPending: 0 });
  });
});

describe('an inquiry from the bank', () => {
  beforeEach(() => deliver(stripe.pay(id)));

  it('leaves the learner in, is listed for the admin, and allows a refund', async () => {
    await deliver(stripe.dispute(id, 'warning_needs_response'));
    await deliver(stripe.dispute(id, 'warning_under_review'));
    expect(await order()).toMatchObject({ status: 'paid', hasInquiry: true });
    expect(await listFacts()).toEqual([...SOLD, 'inquiry-opened']);
    expect(await problems()).toEqual(['inquiry']);

    const { body } = await learner.post(`/api/orders/${checkout.orderId}/refund`).expect(200);
    expect(body.status).toBe('refunded');
    expect(await problems()).toEqual([]);
  });

  it('ends access once it becomes a chargeback', async () => {
    await deliver(stripe.dispute(id, 'warning_needs_response'));
    await deliver(stripe.dispute(id, 'needs_response'));
    await untilLockedOut(learner, PAID_MODULE);
    expect(await problems()).toEqual(['disputed']);
  });

  it('that an earlier release took for a dispute opens the course again after the upgrade', async () => {
    await deliver(stripe.dispute(id));
    await untilLockedOut(learner, PAID_MODULE);
    stripe.dispute(id, 'warning_needs_response');

    await academy.query('alter table payments.order_problems drop column reason');
    await new recheckOrders().up({ dataSource: { options: {} }, query: academy.query });
    await academy.query("update payments.jobs set run_at = $1 where request_id = 'upgrade'", [
      academy.clock.now(),
    ]);

    await eventually(() => learner.get(PAID_MODULE).expect(200));
    expect(await problems()).toEqual(['inquiry']);
    expect(await listFacts()).not.toContain('dispute-won');
  });
});

describe('the books', () => {
  const SUMS = `select coalesce(sum(refunded), 0)::int as refunded, coalesce(sum(disputed), 0)::int as disputed
    from admin.takings`;

  it('hold back only the part that is disputed, and agree with the reports on all orders so far', async () => {
    const revenue = async () => (await admin.read('/api/admin/revenue'))[0];
    await deliver(stripe.pay(id));
    const before = await revenue();
    await deliver(stripe.addDispute(id, 'needs_response', { amount: 2000 }));

    expect((await revenue()).disputed - before.disputed).toBe(20);
    await eventually(async () => {
      const { refunded, disputed } = await revenue();
      const [inReports] = await academy.query(SUMS);
      expect([inReports.refunded / 100, inReports.disputed / 100]).toEqual([refunded, disputed]);
    });
  });
});

describe('a refund that Stripe does not send at once', () => {
  const useGuarantee = () => learner.post(`/api/orders/${checkout.orderId}/refund`);
  const saysSent = ({ to, text }) => to === learner.user.email && text.includes('on its way back');

  function payBy(action) {
    stripe.askBuyer(id, action);
    return deliver(stripe.pay(id));
  }

  it("asks for the buyer's bank details, and is called sent only once it is", async () => {
    await payBy('konbini_display_details');
    expect((await useGuarantee().expect(200)).body).toMatchObject({
      status: 'paid',
      refunded: 0,
      refundPending: 89,
      refundHeldFor: 'bank_details',
      refundableUntil: null,
    });
    await academy.awaitMail(learner.user.email, /needs your bank details/);
    expect(academy.mail().filter(saysSent)).toEqual([]);
    await untilLockedOut(learner, PAID_MODULE);
    await refund().expect(409);

    await deliver(stripe.updateRefund(stripe.refunds.at(-1), 'pending'));
    expect(await order()).toMatchObject({ status: 'refunded', refunded: 89, refundPending: 0 });
    await eventually(() => expect(academy.mail().filter(saysSent)).toHaveLength(1));
  });

  it('is listed with its reason when the balance is too low, and when it then fails', async () => {
    await deliver(stripe.pay(id));
    stripe.isBalanceEmpty = true;
    expect((await refund().expect(200)).body.refundHeldFor).toBe('balance');
    expect(await problems()).toEqual(['refund_unfunded']);
    const { text } = await academy.awaitMail(learner.user.email, /is delayed/);
    expect(text).toContain('access that this order gave has ended');
    await untilLockedOut(learner, PAID_MODULE);

    await deliver(stripe.failRefund(stripe.refunds.at(-1), 'insufficient_funds'));
    expect(await listedProblems()).toMatchObject([
      { kind: 'refund_failed', reason: 'insufficient_funds', order: { refundPending: 0 } },
    ]);
    await eventually(() => learner.get(PAID_MODULE).expect(200));
  });

  it('leaves access alone if it is for a part', async () => {
    await deliver(stripe.pay(id));
    stripe.isBalanceEmpty = true;
    expect((await refund(20).expect(200)).body.refundHeldFor).toBe('balance');
    expect(await listFacts()).not.toContain('access-ended');
  });

  it('does not reopen the course when it had been taken for sent', async () => {
    await deliver(stripe.pay(id));
    await refund().expect(200);
    await deliver(stripe.updateRefund(stripe.refunds.at(-1), 'requires_action'));

    expect(await order()).toMatchObject({ refunded: 0, refundPending: 89 });
    expect((await listFacts()).filter((fact) => fact.startsWith('access-'))).toEqual([
      'access-given',
      'access-ended',
    ]);
  });

  it('does not make a duplicate of what a visitor then buys', async () => {
    const visitor = await shopper(academy.url);
    const purchase = { email: `again.${learner.user.email}` };
    checkout = await checkOut(visitor, purchase);
    await deliver(stripe.pay(checkout.paymentIntentId));
    stripe.isBalanceEmpty = true;
    await refund().expect(200);

    checkout = await checkOut(visitor, purchase);
    await deliver(stripe.pay(checkout.paymentIntentId));
    expect(await order()).toMatchObject({ status: 'paid', refunded: 0, refundPending: 0 });
  });

  it('is not promised in another way when a dispute has stopped it', async () => {
    await deliver(stripe.pay(id));
    stripe.refundStatus = 'pending';
    await refund().expect(200);
    stripe.failRefund(stripe.refunds.at(-1), 'charge_for_pending_refund_disputed');
    await deliver(stripe.dispute(id));
    const { text } = await academy.awaitMail(learner.user.email, /did not go through/);
    expect(text).toContain('disputed with your bank');

    await deliver(stripe.dispute(id, 'lost'));
    expect(await problems()).toEqual([]);
  });

  it('of a mismatched payment is asked for once', async () => {
    stripe.askBuyer(id, 'konbini_display_details');
    await deliver(stripe.pay(id, { amount_received: 50 }));
    await refund().expect(200);
    expect((await refund().expect(200)).body.status).toBe('mismatched');
    expect(stripe.refunded(id)).toBe(50);
  });

  it('because it was paid by OXXO is left to the admin, who is told why', async () => {
    await payBy('oxxo_display_details');
    expect((await useGuarantee().expect(409)).body.message).toContain('paid another way');
    expect((await refund().expect(409)).body.message).toContain('cannot be refunded');
    expect(await listedProblems()).toMatchObject([
      { kind: 'refund_failed', reason: 'This payment method cannot be refunded.' },
    ]);
  });

  it('is not called sent to the buyer of a duplicate that was paid by OXXO', async () => {
    await deliver(stripe.pay(id));
    checkout = await checkOut(await shopper(academy.url), { email: learner.user.email });
    id = checkout.paymentIntentId;
    await payBy('oxxo_display_details');

    const { text } = await academy.awaitMail(learner.user.email, /^You already have/);
    expect(text).not.toMatch(/goes back|on its way/);
    await academy.awaitMail(learner.user.email, /did not go through/);
    expect(await problems()).toEqual(['refund_failed']);
  });
});

it('notices within an hour what becomes of an inquiry and a held refund, with no webhook', async () => {
  await deliver(stripe.pay(id));
  // By now the ordinary checks are days apart.
  await pass(3 * DAY);
  await deliver(stripe.dispute(id, 'warning_needs_response'));
  stripe.isBalanceEmpty = true;
  await refund(20).expect(200);
  await pass(HOUR);

  stripe.updateRefund(stripe.refunds.at(-1), 'succeeded');
  await pass(HOUR);
  expect(await order()).toMatchObject({ status: 'paid', refunded: 20, refundPending: 0 });

  stripe.dispute(id, 'needs_response');
  await pass(HOUR);
  expect((await order()).status).toBe('disputed');
});

describe('a checkout that Stripe refuses', () => {
  const buy = (purchase) => learner.post('/api/create-payment-intent', purchase);
  const failure = async () =>
    (await admin.read('/api/admin/order-problems?limit=100')).find(
      ({ kind }) => kind === 'checkout_failed',
    );

  it("as too small in the account's own currency is no outage, and the admin is told why", async () => {
    await admin.put('/api/admin/offer', { price: 20, currency: 'INR' }).expect(200);
    const { status, body } = await buy({});
    await admin.put('/api/admin/offer', { price: 89, currency: 'USD' }).expect(200);

    expect([status, body.code]).toEqual([409, 'amount_too_small']);
    expect((await failure()).reason).toContain('must convert to at least');
  });

  it('as too small is not free for a coupon that takes little off', async () => {
    const couponCode = await newCoupon(admin, { percentOff: 5 });
    await admin.put('/api/admin/offer', { price: 20, currency: 'INR' }).expect(200);
    const { status, body } = await buy({ couponCode });
    await admin.put('/api/admin/offer', { price: 89, currency: 'USD' }).expect(200);

    expect([status, body.code]).toEqual([409, 'amount_too_small']);
    await learner.get(PAID_MODULE).expect(403);
  });

  it("as too small is free, if that is a coupon's remainder", async () => {
    stripe.settlementCurrency = 'eur';
    const couponCode = await newCoupon(admin, { amountOff: 88.48, maxUses: 1 });
    const buyOnce = () => buy({ couponCode }).set('idempotency-key', couponCode).expect(200);

    const { body } = await buyOnce();
    expect(body).toMatchObject({ amount: 0, clientSecret: null });
    expect((await buyOnce()).body).toEqual(body);
    await learner.get(PAID_MODULE).expect(200);
  });

  it("for any other reason is no outage, and only the admin sees Stripe's words", async () => {
    stripe.injectFault(/^POST \/v1\/payment_intents$/, 400);
    const { body } = await buy({ seats: 2 }).expect(409);
    expect(body.code).toBe('provider_refused');
    expect(JSON.stringify(body)).not.toContain('Your account');
    expect((await failure()).reason).toBe('Your account cannot do this now.');
  });
});

describe('what needs a person', () => {
  it('is a mismatched payment, until it is refunded', async () => {
    await deliver(stripe.pay(id, { amount_received: 50 }));
    expect(await problems()).toEqual(['mismatched']);

    await refund(0.5).expect(400);
    expect((await refund().expect(200)).body.status).toBe('refunded');
    expect(stripe.refunded(id)).toBe(50);
    expect(await problems()).toEqual([]);
    await academy.awaitMail(learner.user.email, /^Your refund/);

    await deliver(stripe.failRefund(stripe.refunds.at(-1)));
    expect(await problems()).toEqual(['mismatched']);
    await refund().expect(200);
    expect(stripe.refunded(id)).toBe(50);
  });

  it('leaves the list for good when an admin marks it as resolved', async () => {
    await deliver(stripe.pay(id, { currency: 'jpy' }));
    await admin.delete(`/api/admin/orders/${checkout.orderId}/problems`).expect(204);
    await verify().expect(200);
    expect(await problems()).toEqual([]);
  });

  it('is a refund that failed, until as much has been refunded', async () => {
    await deliver(stripe.pay(id));
    await refund(30).expect(200);
    expect(await problems()).toEqual([]);

    await deliver(stripe.failRefund(stripe.refunds.at(-1)));
    await refund(1).expect(200);
    expect(await problems()).toEqual(['refund_failed']);
    await refund(30).expect(200);
    expect(await problems()).toEqual([]);
  });

  it('is a duplicate whose refund is refused, and which still opens nothing', async () => {
    await deliver(stripe.pay(id));
    checkout = await checkOut(await shopper(academy.url), { email: learner.user.email });
    stripe.refundStatus = 'failed';
    await deliver(stripe.pay(checkout.paymentIntentId));
    await eventually(async () => expect(await problems()).toEqual(['refund_failed']));
    const record = await admin.read(`/api/admin/orders/${checkout.orderId}/record`);
    expect(record).toMatchObject({ givesAccess: false, refundable: 89 });

    stripe.recover();
    await refund().expect(200);
    expect(await problems()).toEqual([]);
  });

  it('is a refund that Stripe has not taken in an hour, until it does', async () => {
    await deliver(stripe.pay(id));
    stripe.injectFault(/^POST \/v1\/refunds/, 403);
    await refund().expect(200);
    expect(await problems()).toEqual([]);
    await pass(HOUR);
    expect(await listedProblems()).toMatchObject([
      { kind: 'refund_delayed', reason: "The key '[key]' has no permission for POST /v1/refunds." },
    ]);

    stripe.recover();
    await pass(MINUTE);
    expect(await problems()).toEqual([]);
  });

  it('is a dispute, while it is open', async () => {
    stripe.pay(id);
    await deliver(stripe.dispute(id));
    expect(await problems()).toEqual(['disputed']);
    await deliver(stripe.dispute(id, 'won'));
    expect(await problems()).toEqual([]);
  });

  it('is a checkout that Stripe would not open, until one works', async () => {
    const kinds = async () =>
      (await admin.read('/api/admin/order-problems')).map(({ kind }) => kind);
    stripe.injectFault(/^POST \/v1\/payment_intents$/, 403);
    await learner.post('/api/create-payment-intent', { seats: 2 }).expect(503);
    expect(await kinds()).toContain('checkout_failed');

    stripe.recover();
    await checkOut(learner, { seats: 2 });
    expect(await kinds()).not.toContain('checkout_failed');
  });
});

describe('a payment that takes days', () => {
  const buyAgain = (buyer, purchase) => buyer.post('/api/create-payment-intent', purchase);

  it('is left alone while it is processing, and nothing else is sold meanwhile', async () => {
    await deliver(stripe.process(id));
    await pass(3 * DAY);
    expect((await verify()).body).toMatchObject({
      success: false,
      order: { status: 'processing' },
    });
    for (const seats of [1, 2]) {
      expect((await buyAgain(learner, { seats })).body.code).toBe('payment_processing');
    }

    await deliver(stripe.pay(id));
    await learner.get(PAID_MODULE).expect(200);
  });

  it('is not readdressed by a Buy that is refused', async () => {
    await checkOut(learner, { company: 'Acme' });
    stripe.process(id);
    await buyAgain(learner, { company: 'Other' }).expect(409);
    expect((await order()).company).toBe('Acme');
  });

  it("stays its buyer's when someone else orders in that browser", async () => {
    const visitor = await shopper(academy.url);
    checkout = await checkOut(visitor);
    await deliver(stripe.askBuyer(checkout.paymentIntentId));

    const next = await checkOut(visitor, { email: `next-${visitor.email}` });
    expect(next.orderId).not.toBe(checkout.orderId);
    expect(await order()).toMatchObject({ status: 'awaiting_funds', email: visitor.email });
  });

  it('is reported to the buyer when it fails', async () => {
    await deliver(stripe.process(id));
    await deliver(stripe.decline(id));
    expect((await academy.awaitMail(learner.user.email, /did not arrive/)).link).toMatch(
      /pricing\?product=lifetime$/,
    );
  });

  it('by voucher is awaited for two weeks, and can be paid in another way', async () => {
    stripe.askBuyer(id, 'konbini_display_details', academy.clock.after(3 * DAY));
    await pass(3 * DAY);
    expect((await learner.read('/api/billing')).orders).toMatchObject([
      { status: 'awaiting_funds' },
    ]);

    expect((await buyAgain(learner, { seats: 2 }).expect(409)).body.message).toContain('1 seat.');
    expect(await checkOut(learner)).toEqual(checkout);

    await pass(11 * DAY);
    await academy.awaitMail(learner.user.email, /did not arrive/);
    expect(stripe.intent(id).status).toBe('canceled');
  });

  it('by a voucher that lasts longer is awaited for as long as it can be paid', async () => {
    stripe.askBuyer(id, 'konbini_display_details', academy.clock.after(30 * DAY));
    academy.clock.advance(15 * DAY);
    expect((await learner.read(`/api/checkout/${id}`)).status).toBe('awaiting_funds');
    await deliver(stripe.pay(id));
    await learner.get(PAID_MODULE).expect(200);
  });
});

describe('an unpaid order', () => {
  it('expires, and gives its coupon back', async () => {
    const couponCode = await newCoupon(admin, { percentOff: 50, maxUses: 1 });
    checkout = await checkOut(learner, { couponCode });
    expect(stripe.intent(id).status).toBe('canceled');

    await pass(2 * HOUR);
    await untilOrder({ status: 'cancelled' });
    expect(stripe.intent(checkout.paymentIntentId).status).toBe('canceled');
    await admin.post('/api/quote', { couponCode }).expect(200);
  });

  describe('with the last use of a coupon', () => {
    let couponCode, rival;
    const tryCoupon = () => rival.post('/api/create-payment-intent', { couponCode });

    beforeEach(async () => {
      couponCode = await newCoupon(admin, { percentOff: 50, maxUses: 1 });
      checkout = await checkOut(learner, { couponCode });
      rival = await Client.learner(academy.url);
    });

    it('gives it up to someone else after a quarter of an hour', async () => {
      await pass(14 * MINUTE);
      await tryCoupon().expect(400);
      await pass(MINUTE);
      await tryCoupon().expect(200);
      expect(stripe.intent(checkout.paymentIntentId).status).toBe('canceled');
    });

    it('keeps it if it was paid unnoticed', async () => {
      await pass(15 * MINUTE);
      stripe.pay(checkout.paymentIntentId);
      expect((await tryCoupon().expect(400)).body.fields.couponCode).toContain('used up');
    });

    it('keeps it while its voucher cannot be withdrawn', async () => {
      await deliver(stripe.askBuyer(checkout.paymentIntentId, 'oxxo_display_details'));
      academy.clock.advance(3 * DAY);
      expect((await tryCoupon().expect(400)).body.fields.couponCode).toContain('used up');
    });
  });

  it.each(['use_stripe_sdk', 'wechat_pay_display_qr_code'])(
    'expires as well when %s was left undone',
    async (action) => {
      await deliver(stripe.askBuyer(id, action));
      expect((await order()).status).toBe('pending');
      await pass(2 * HOUR);
      await untilOrder({ status: 'cancelled' });
    },
  );

  it('is cancelled when its buyer gets the course in another way', async () => {
    await admin.put(`/api/admin/users/${learner.user.id}/access`).expect(204);
    expect((await learner.read(`/api/checkout/${id}`)).status).toBe('cancelled');
    expect(stripe.intent(id).status).toBe('canceled');
  });

  it.each([1, 2])('that was paid unnoticed stops a second sale, of %i seats', async (seats) => {
    const intents = stripe.intents.size;
    stripe.pay(id);
    await learner.post('/api/create-payment-intent', { seats }).expect(409);

    expect(stripe.intents.size).toBe(intents);
    await learner.get(PAID_MODULE).expect(200);
  });

  it("that met a 500 is not in the way of the buyer's next try", async () => {
    stripe.injectFault(/^POST \/v1\/payment_intents$/, 500, 1);
    await learner.post('/api/create-payment-intent', { seats: 2 }).expect(503);
    expect((await checkOut(learner, { seats: 2 })).amount).toBe(178);
  });

  it('from another Stripe account is not in the way either', async () => {
    stripe.intents.delete(id);
    expect((await checkOut(learner)).orderId).not.toBe(checkout.orderId);
  });
});
