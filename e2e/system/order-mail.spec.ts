import { DAY, MINUTE } from '@academy/platform';
import {
  buy,
  checkOut,
  Client,
  eventually,
  hasAccess,
  inBrowserOf,
  newCoupon,
  newEmail,
  readOrder,
  PASSWORD,
  registerInBrowserOf,
  shopper,
  tokenIn,
} from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { academyWithClock } from '../support/academy-with-clock';

const academy = academyWithClock();
const tokenSentTo = async (email, subject, nth) =>
  tokenIn((await academy.awaitMail(email, subject, nth)).link);
let admin, learner;

beforeEach(async () => {
  admin = await Client.admin(academy.url);
  learner = await Client.learner(academy.url);
});

describe("a visitor's order", () => {
  const claim = (client, token) => client.post('/api/orders/claim', { token });
  let visitor, checkout, token;

  beforeEach(async () => {
    visitor = await shopper(academy.url);
    checkout = await buy(visitor);
    token = await tokenSentTo(visitor.email, /^Claim/);
  });

  it('is claimed by its link, by one account', async () => {
    expect((await claim(learner, token).expect(200)).body.success).toBe(true);
    await claim(learner, token).expect(200);
    expect(await hasAccess(learner)).toBe(true);

    const late = inBrowserOf(visitor, await Client.learner(academy.url));
    expect((await claim(late, token).expect(400)).body.code).toBe('invalid_link');
    expect(await hasAccess(late)).toBe(false);
  });

  it('is claimed by verifying its address, and not by merely registering it', async () => {
    const owner = await Client.learner(academy.url, { email: visitor.email.toUpperCase() });
    expect(await hasAccess(owner)).toBe(false);

    const proof = { token: await tokenSentTo(visitor.email, /^Confirm/) };
    expect((await owner.post('/api/auth/verify-email', proof)).body.hasAccess).toBe(true);
  });

  it('is refunded when its link is opened by someone who has the course', async () => {
    await buy(learner);
    expect((await claim(learner, token).expect(200)).body.order.refundCause).toBe('duplicate');

    await eventually(async () =>
      expect((await readOrder(admin, checkout)).status).toBe('refunded'),
    );
    expect(await hasAccess(learner)).toBe(true);
  });

  it('from before the upgrade is listed, not refunded, if its claimant has the course', async () => {
    const { orderId } = checkout;
    await academy.query(
      'update payments.order_details set paid_before_upgrade = true where order_id = $1',
      [orderId],
    );
    await buy(learner);
    await claim(learner, token).expect(200);

    expect(await readOrder(admin, checkout)).toMatchObject({ status: 'paid', refundPending: 0 });
    expect(await admin.read('/api/admin/order-problems')).toMatchObject([
      { kind: 'paid_twice', order: { id: orderId } },
    ]);
  });

  it('that cannot be claimed keeps nobody from signing in, and is claimed later', async () => {
    const { orderId } = checkout;
    await academy.query(
      `alter table payments.orders add constraint broken check (id <> '${orderId}' or buyer_id is null)`,
    );
    const buyer = await registerInBrowserOf(visitor);
    expect(await hasAccess(buyer)).toBe(false);
    expect((await buyer.read('/api/billing')).orders).toEqual([]);

    await academy.query('alter table payments.orders drop constraint broken');
    expect(await hasAccess(buyer)).toBe(true);
  });

  it('keeps its link when the address pays again, which is told why it is refunded', async () => {
    await buy(await shopper(academy.url), { email: visitor.email });

    const { text } = await academy.awaitMail(visitor.email, /^You already have/);
    expect(text).toContain('$89');
    expect((await claim(learner, token).expect(200)).body.success).toBe(true);
  });

  it('gets a new link from an admin', async () => {
    await admin.post(`/api/admin/orders/${checkout.orderId}/resend`).expect(200);
    await claim(learner, await tokenSentTo(visitor.email, /^Claim/, 2)).expect(200);
    await admin.post(`/api/admin/orders/${checkout.orderId}/resend`).expect(409);
  });

  it('that an admin readdresses is lost to the old link and browser', async () => {
    const email = newEmail();
    await admin.post(`/api/admin/orders/${checkout.orderId}/reassign`, { email }).expect(200);

    await claim(learner, token).expect(400);
    expect(await hasAccess(await registerInBrowserOf(visitor))).toBe(false);
    await claim(learner, await tokenSentTo(email, /^Claim/)).expect(200);
  });
});

describe('an unclaimed team order with taken seats, as a restore can leave it', () => {
  async function takeSeat(orderId, seat) {
    const holder = { seat, userId: randomUUID() };
    await academy.query(
      `insert into payments.events (id, stream, version, type, key, data, time, request_id)
       select gen_random_uuid(), stream, max(version) + 1, 'academy.payments.seat-taken.v1', key, $2, max(time), ''
       from payments.events where stream = $1 group by stream, key`,
      [`order-${orderId}`, { orderId, ...holder }],
    );
    await academy.query(
      "update payments.orders set state = jsonb_insert(state, '{holders,0}', $2) where id = $1",
      [orderId, holder],
    );
  }

  it.each([
    ['the first free seat', [1], true],
    ['no seat if none is free', [1, 2], false],
  ])('is claimed, and gives its buyer %s', async (_, taken, isSeated) => {
    const visitor = await shopper(academy.url);
    const { orderId } = await buy(visitor, { seats: 2 });
    for (const seat of taken) await takeSeat(orderId, seat);

    const buyer = await registerInBrowserOf(visitor);
    expect(await hasAccess(buyer)).toBe(isSeated);
    expect((await buyer.read('/api/billing')).orders).toMatchObject([{ id: orderId }]);
  });
});

it('gives the course to the owner of an address that someone else registered and got it with', async () => {
  const { email, id } = learner.user;
  await admin.put(`/api/admin/users/${id}/access`).expect(204);
  const owner = await shopper(academy.url);
  await buy(owner, { email });
  expect((await academy.awaitMail(email, /^You already have/)).text).toContain('new password');

  await owner.post('/api/auth/forgot-password', { email });
  const reset = { token: await tokenSentTo(email, /^Reset/), password: 'the owner chose this' };
  expect(await hasAccess(await owner.authenticate('/api/auth/reset-password', reset))).toBe(true);
  await eventually(() => learner.get('/api/billing').expect(401));
});

it("gives a needless free order's coupon back once its link is opened", async () => {
  const { email } = learner.user;
  const couponCode = await newCoupon(admin, { percentOff: 100, maxUses: 1 });
  await buy(learner);
  const checkout = await checkOut(await shopper(academy.url), { email, couponCode });

  const token = await tokenSentTo(email, /^You already have/);
  const { body } = await learner.post('/api/orders/claim', { token }).expect(200);
  expect(body).toMatchObject({ success: false, order: { refundCause: 'duplicate' } });
  await learner.post('/api/quote', { couponCode }).expect(200);

  academy.clock.advance(61 * MINUTE);
  expect(JSON.stringify(await admin.read('/api/admin/order-problems'))).not.toContain(
    checkout.orderId,
  );
});

it('takes the same free order for a new one after a minute', async () => {
  const order = { seats: 2, couponCode: await newCoupon(admin, { percentOff: 100 }) };
  const { orderId } = await checkOut(learner, order);
  academy.clock.advance(MINUTE);
  expect((await checkOut(learner, order)).orderId).not.toBe(orderId);
});

it('mails a receipt, which keeps the seller and the price of its day', async () => {
  const seller = { name: 'Academy Ltd', address: '1 High Street\nLeeds', vatNumber: 'GB1' };
  await admin.put('/api/admin/offer', { price: 120, currency: 'eur', seller }).expect(200);
  const { orderId } = await buy(learner, { seats: 2, company: 'Acme', vatNumber: 'DE2' });

  const { text } = await academy.awaitMail(learner.user.email, /^Receipt SANDBOX-\d{6}/);
  for (const part of [
    'No money',
    'Leeds\nVAT number: GB1',
    'Acme\nVAT number: DE2',
    '2 x €120: €240',
  ]) {
    expect(text).toContain(part);
  }

  await admin.put('/api/admin/offer', { price: 89, currency: 'USD', seller: { name: 'New' } });
  expect((await learner.read('/api/site')).offer.price).toBe(89);
  expect(await learner.read(`/api/orders/${orderId}/receipt`)).toMatchObject({
    amount: 240,
    currency: 'EUR',
    seller,
  });
});

it('tells an invited colleague who will see what', async () => {
  const visitor = await shopper(academy.url);
  const { orderId } = await buy(visitor, { seats: 2 });
  learner = await registerInBrowserOf(visitor);
  await learner.read('/api/teams');
  const email = newEmail();
  await learner.put(`/api/teams/${orderId}/seats/2/invitation`, { email }).expect(200);

  const { text, link } = await academy.awaitMail(email, /invited/);
  expect(text).toContain('they will see your name, your e-mail address and how far you have come');
  expect(text).toContain(`${learner.user.email} has bought you a seat`);
  const colleague = await Client.learner(academy.url);
  await colleague.post('/api/invitations/accept', { token: tokenIn(link) }).expect(200, {
    productId: 'lifetime',
    productName: 'AI Business Growth Mastery',
    courseIds: ['main'],
    ownerEmail: learner.user.email,
    company: null,
  });
});

describe('an address that is verified', () => {
  const verify = async (client, email) =>
    client
      .post('/api/auth/verify-email', { token: await tokenSentTo(email, /^Confirm/) })
      .expect(200);

  it('is offered the invitation that was mailed to it, and can decline it for good', async () => {
    const { orderId } = await buy(learner, { seats: 2 });
    const email = newEmail();
    await learner.put(`/api/teams/${orderId}/seats/2/invitation`, { email }).expect(200);
    const colleague = await Client.learner(academy.url, { email });
    expect(await colleague.read('/api/invitations')).toEqual([]);

    await verify(colleague, email);
    const [{ id }] = await colleague.read('/api/invitations');
    await colleague.post(`/api/invitations/${id}/decline`).expect(204);

    expect(await colleague.read('/api/invitations')).toEqual([]);
    expect((await learner.read('/api/teams'))[0].seats[1].invitation).toBeNull();
  });

  it('can be handed a team without a seat, and is told so', async () => {
    const { orderId } = await buy(learner, { seats: 2 });
    const assistant = await Client.learner(academy.url);
    const { email } = assistant.user;
    await verify(assistant, email);
    await learner.put(`/api/teams/${orderId}/manager`, { email }).expect(204);
    await academy.awaitMail(email, /manage a team/);

    await assistant.delete(`/api/teams/${orderId}/seats/1/holder`).expect(204);
    await academy.awaitMail(learner.user.email, /seat .* has ended/);
  });

  it('gets the mail of orders that were placed with the former one', async () => {
    const paid = await buy(learner);
    const { paymentIntentId } = await checkOut(learner, { seats: 2 });
    const email = newEmail();
    await learner.put('/api/profile/email', { email, currentPassword: PASSWORD }).expect(200);
    await verify(learner, email);

    await admin.post(`/api/admin/orders/${paid.orderId}/refund`, { amount: 5 }).expect(200);
    await learner
      .post(`/api/sandbox/payments/${paymentIntentId}`, { outcome: 'succeed' })
      .expect(200);

    expect((await academy.awaitMail(email, /refund/)).text).toContain('$5');
    expect((await academy.awaitMail(email, /^Receipt/)).text).toContain('2 x $89');
  });
});

it("mails a claimed order's refund to the account, and not to the address that paid", async () => {
  const visitor = await shopper(academy.url);
  const { orderId } = await buy(visitor);
  await learner
    .post('/api/orders/claim', { token: await tokenSentTo(visitor.email, /^Claim/) })
    .expect(200);

  await admin.post(`/api/admin/orders/${orderId}/refund`).expect(200);
  expect((await academy.awaitMail(learner.user.email, /refund/)).text).toContain('$89');
});

// At any moment, at least one of these is on another day than UTC.
it.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  'gives a receipt one date, also for readers in %s',
  async (timeZone) => {
    for (const client of [learner, admin])
      await client.patch('/api/profile', { timeZone }).expect(200);
    const { orderId } = await buy(learner);
    const { paidAt, paidOn, email } = await learner.read(`/api/orders/${orderId}/receipt`);

    expect(paidOn).toBe(paidAt.slice(0, 10));
    expect((await academy.awaitMail(email, /^Receipt/)).text).toContain(`Paid on ${paidOn}`);
    const query = new URLSearchParams({ email, from: paidOn, to: paidOn });
    const { text } = await admin.get(`/api/admin/orders.csv?${query}`).expect(200);
    expect(text).toContain(`,${paidOn},paid,`);
  },
);

it("keeps a deleted buyer's order in the books, without their address", async () => {
  const checkout = await buy(learner);
  await admin.delete(`/api/admin/users/${learner.user.id}`).expect(204);
  await eventually(async () =>
    expect(await readOrder(admin, checkout)).toMatchObject({ status: 'paid', email: null }),
  );
  expect(JSON.stringify(await academy.query('select * from payments.events'))).not.toContain('@');
});

it('ends the guarantee after 30 days, when an admin can still refund', async () => {
  const { orderId } = await buy(learner);
  for (let half = 0; half < 2; half++) {
    expect((await learner.read('/api/billing')).orders[0].refundableUntil).not.toBeNull();
    academy.clock.advance(15 * DAY);
    await admin.read('/api/auth/user');
  }

  expect((await learner.read('/api/billing')).orders[0].refundableUntil).toBeNull();
  const { body } = await learner.post(`/api/orders/${orderId}/refund`).expect(409);
  expect(body.code).toBe('guarantee_over');

  await admin.post(`/api/admin/orders/${orderId}/refund`).expect(200);
  expect((await academy.awaitMail(learner.user.email, /refund/)).text).toContain('$89');
});
