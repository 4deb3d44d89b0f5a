import {
  buy,
  checkOut,
  Client,
  eventually,
  hasAccess,
  inBrowserOf,
  newCoupon,
  readOrder,
  PAID_MODULE,
  payInSandbox,
  registerInBrowserOf,
  shopper,
  tokenIn,
  untilLockedOut,
} from '@academy/testing';

const url = process.env.ACADEMY_URL;
const verify = (client, { paymentIntentId }) =>
  client.post('/api/verify-payment', { paymentIntentId });
let admin, learner;

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url);
});

it('lists the one product', async () => {
  expect(await new Client(url).read('/api/subscription-plans')).toMatchObject([
    { name: 'AI Business Growth Mastery', price: 89, guaranteeDays: 30, forSale: true },
  ]);
});

it("charges the server's price, and opens the course at once", async () => {
  await learner.get(PAID_MODULE).expect(403);
  const checkout = await checkOut(learner, { amount: 1, description: 'Cheap' });
  expect(checkout).toMatchObject({ amount: 89, clientSecret: expect.stringContaining('_secret_') });
  expect((await verify(learner, checkout)).body.success).toBe(false);

  await payInSandbox(learner, checkout, 'decline').expect(200, { status: 'declined' });
  await learner.get(PAID_MODULE).expect(403);

  await payInSandbox(learner, checkout).expect(200, { status: 'succeeded' });
  await learner.get(PAID_MODULE).expect(200);
  expect((await learner.read('/api/modules')).filter(({ locked }) => locked)).toEqual([]);
  expect(await learner.read('/api/subscription-status')).toEqual({
    hasSubscription: true,
    currentPlan: 'AI Business Growth Mastery',
  });
  expect((await verify(learner, checkout)).body).toMatchObject({
    success: true,
    order: { status: 'paid', mode: 'sandbox', receiptNumber: expect.stringMatching(/^SANDBOX-/) },
  });
});

it('makes the same one-time order for create-subscription', async () => {
  const { body } = await learner.post('/api/create-subscription', { planId: 'lifetime' });
  expect(body).toEqual(await checkOut(learner));
});

it.each([
  ['a learner', () => learner],
  ['a visitor', () => shopper(url)],
])('makes one order and one payment when %s clicks Buy in several tabs', async (_, who) => {
  const buyer = await who();
  const [first, ...others] = await Promise.all([1, 2, 3, 4].map(() => checkOut(buyer)));
  expect(others).toEqual([first, first, first]);

  await payInSandbox(buyer, first).expect(200);
  const again = await buyer.post('/api/create-payment-intent', { email: buyer.email }).expect(409);
  expect(again.body.code).toBe(buyer.email ? 'already_paid' : 'already_has_access');
});

it('cancels the earlier payment when the order changes', async () => {
  const first = await checkOut(learner);
  const second = await checkOut(learner, { seats: 3 });

  expect(second.amount).toBe(267);
  expect((await learner.read(`/api/checkout/${first.paymentIntentId}`)).status).toBe('cancelled');
  await payInSandbox(learner, first).expect(409);
});

it('keeps the checkout of one more seat open for a manager who has the course', async () => {
  const { orderId: teamId } = await buy(learner, { seats: 2 });
  const checkout = await checkOut(learner, { seats: 1, teamId });
  expect((await learner.read(`/api/checkout/${checkout.paymentIntentId}`)).status).toBe('pending');

  await payInSandbox(learner, checkout).expect(200);
  expect(await readOrder(admin, checkout)).toMatchObject({ status: 'paid', refundPending: 0 });
});

it('does not sell an admin the course, nor anything to a visitor with no address', async () => {
  await admin.post('/api/create-payment-intent').expect(409);
  const { body } = await new Client(url).post('/api/create-payment-intent').expect(400);
  expect(body.fields).toEqual({ email: 'Is required' });
});

it.each([
  { 'x-forwarded-for': '203.0.113.7' },
  { forwarded: 'for=203.0.113.7' },
  { host: 'academy.example.com' },
])('keeps the sandbox from a request with %j', async (headers) => {
  const checkout = await checkOut(learner);

  const refusal = await learner.post('/api/create-payment-intent').set(headers).expect(409);
  expect(refusal.body.code).toBe('not_for_sale');
  await payInSandbox(learner, checkout).set(headers).expect(404);
  expect((await learner.get('/api/site').set(headers)).body.offer.forSale).toBe(false);
});

describe("a visitor's order", () => {
  let visitor, checkout;

  beforeEach(async () => {
    visitor = await shopper(url);
    checkout = await buy(visitor);
  });

  it('is claimed once, from the same browser and with the same address', async () => {
    await verify(visitor, checkout).expect(401);
    const owner = await registerInBrowserOf(visitor);
    expect((await verify(owner, checkout)).body.success).toBe(true);
    await owner.get(PAID_MODULE).expect(200);

    const next = inBrowserOf(visitor, learner);
    await verify(next, checkout).expect(404);
    expect(await hasAccess(next)).toBe(false);
    await visitor.get(`/api/checkout/${checkout.paymentIntentId}`).expect(404);
  });

  it('is claimed by signing up in that browser, with no visit to the success page', async () => {
    const email = visitor.email.toUpperCase();
    const details = { email, password: 'long enough', firstName: 'Ana' };
    expect((await visitor.authenticate('/api/auth/register', details)).user.hasAccess).toBe(true);
  });

  it('is left for its buyer by the next person in that browser, who can buy their own', async () => {
    const next = inBrowserOf(visitor, learner);
    expect((await verify(next, checkout).expect(200)).body).toMatchObject({
      success: false,
      order: { status: 'paid', buyerId: null },
    });
    expect(await hasAccess(next)).toBe(false);
    expect((await next.read('/api/billing')).orders).toEqual([]);

    await buy(next);
    expect(await hasAccess(next)).toBe(true);
    expect(await hasAccess(await registerInBrowserOf(visitor))).toBe(true);
  });

  it('stops a second sale to its buyer once they are signed in there', async () => {
    const buyer = await registerInBrowserOf(visitor);
    const { body } = await buyer.post('/api/create-payment-intent').expect(409);
    expect(body.code).toBe('already_has_access');
    await buyer.get(PAID_MODULE).expect(200);
  });

  it('is not swallowed by an admin who signs in there', async () => {
    await inBrowserOf(visitor, admin).read('/api/billing');
    expect((await readOrder(admin, checkout)).buyerId).toBeNull();
  });

  it('gives nothing away for its id or its address', async () => {
    const stranger = await Client.learner(url, { email: visitor.email });
    const unknown = await verify(stranger, { paymentIntentId: 'pi_unknown' });

    await verify(stranger, checkout).expect(404, unknown.body);
    await stranger.get(`/api/checkout/${checkout.paymentIntentId}`).expect(404, unknown.body);
    await stranger.get(`/api/orders/${checkout.orderId}/receipt`).expect(404, unknown.body);
    expect(await hasAccess(stranger)).toBe(false);
    expect((await stranger.read('/api/billing')).orders).toEqual([]);

    const other = await checkOut(await shopper(url), { email: visitor.email });
    expect(other.orderId).not.toBe(checkout.orderId);
  });

  it('is listed for admins, who can hand it to an account, once', async () => {
    const unclaimed = () => admin.read(`/api/admin/orders?unclaimed=true&email=${visitor.email}`);
    const reassign = (body) => admin.post(`/api/admin/orders/${checkout.orderId}/reassign`, body);
    expect(await unclaimed()).toMatchObject([{ id: checkout.orderId }]);

    await reassign({ userId: learner.user.id }).expect(200);
    await learner.get(PAID_MODULE).expect(200);
    expect(await unclaimed()).toEqual([]);

    await reassign({ email: 'else@example.com' }).expect(409);
    await reassign({ userId: admin.user.id }).expect(409);
    expect((await readOrder(admin, checkout)).email).toBe(learner.user.email);
  });
});

describe('a second payment for the course', () => {
  const elsewhere = async (email) => Object.assign(await shopper(url), { email });
  const untilRefunded = (checkout) =>
    eventually(async () =>
      expect(await readOrder(admin, checkout)).toMatchObject({
        status: 'refunded',
        refunded: checkout.amount,
        refundCause: 'duplicate',
      }),
    );
  async function expectKept(checkout) {
    const order = await readOrder(admin, checkout);
    expect(order).toMatchObject({ status: 'paid', refunded: 0, refundPending: 0 });
  }
  const grant = () => admin.put(`/api/admin/users/${learner.user.id}/access`).expect(204);

  it.each([
    ['bought it', () => buy(learner)],
    ['has a seat', () => buy(learner, { seats: 2 })],
    ['was granted it', grant],
  ])('is refunded to someone who %s and is signed out', async (_, getCourse) => {
    await getCourse();
    await untilRefunded(await buy(await elsewhere(learner.user.email.toUpperCase())));
    await learner.get(PAID_MODULE).expect(200);
  });

  it.each([1, 3])('is refunded when two devices pay for %i seats at once', async (seats) => {
    const one = await shopper(url);
    const other = await elsewhere(one.email);
    const checkouts = [await checkOut(one, { seats }), await checkOut(other, { seats })];
    await Promise.all(checkouts.map((checkout) => payInSandbox(one, checkout).expect(200)));

    const orders = await Promise.all(checkouts.map((checkout) => readOrder(admin, checkout)));
    const second = orders.findIndex(({ refundCause }) => refundCause);
    await untilRefunded(checkouts[second]);
    await expectKept(checkouts[1 - second]);
  });

  it('is refunded when the first was claimed while the second was open', async () => {
    const one = await shopper(url);
    const second = await checkOut(await elsewhere(one.email));
    await buy(one);
    expect(await hasAccess(await registerInBrowserOf(one))).toBe(true);

    await payInSandbox(one, second).expect(200);
    await untilRefunded(second);
  });

  const reassign = ({ orderId }) =>
    admin.post(`/api/admin/orders/${orderId}/reassign`, { userId: learner.user.id }).expect(200);
  async function joinTeam() {
    const manager = await Client.learner(url);
    const { orderId } = await buy(manager, { seats: 2 });
    const { body } = await manager.put(`/api/teams/${orderId}/seats/2/invitation`).expect(200);
    await learner.post('/api/invitations/accept', { token: tokenIn(body.link) }).expect(200);
  }

  describe.each([
    ['a grant', grant],
    ["a colleague's seat", joinTeam],
  ])('beside %s', (_, getCourse) => {
    it.each([
      ['signed in', () => learner],
      ['signed out', () => elsewhere(learner.user.email)],
    ])('is not one if that came while its buyer was paying, %s', async (_, who) => {
      const buyer = await who();
      const checkout = await checkOut(buyer);
      await getCourse();
      await payInSandbox(buyer, checkout).expect(200);
      await expectKept(checkout);
    });

    it('is one at its claim only if that came before the order', async () => {
      const earlier = await buy(await shopper(url));
      await getCourse();
      const later = await buy(await shopper(url));

      await reassign(later);
      await untilRefunded(later);
      await reassign(earlier);
      await expectKept(earlier);
      expect((await learner.read('/api/billing')).accessOrderIds).toContain(earlier.orderId);
    });
  });

  it('is refunded when it is claimed by someone who has paid since', async () => {
    const checkout = await buy(await shopper(url));
    await buy(learner);
    await reassign(checkout);

    await untilRefunded(checkout);
    expect((await verify(learner, checkout)).body).toMatchObject({
      success: false,
      order: { refundCause: 'duplicate' },
    });
  });

  it('gives its coupon back, and holds its browser back only while the first stands', async () => {
    const couponCode = await newCoupon(admin, { percentOff: 50, maxUses: 1 });
    const first = await buy(learner);
    const visitor = await elsewhere(learner.user.email);
    await untilRefunded(await buy(visitor, { couponCode }));
    await visitor.post('/api/create-payment-intent', { email: visitor.email }).expect(409);

    await learner.post(`/api/orders/${first.orderId}/refund`).expect(200);
    await expectKept(await buy(visitor, { couponCode }));
  });

  it('does not win the first for whoever only registers its address', async () => {
    const visitor = await shopper(url);
    const first = await buy(visitor);
    const squatter = await registerInBrowserOf(await elsewhere(visitor.email));

    await untilRefunded(await buy(squatter));
    expect(await hasAccess(squatter)).toBe(false);
    expect(await readOrder(admin, first)).toMatchObject({ status: 'paid', buyerId: null });
  });

  it.each([
    ['paying', async () => undefined],
    ['a free order', () => newCoupon(admin, { percentOff: 100, maxUses: 1 })],
  ])("looks to a stranger like anyone's first, before and after %s", async (_, coupon) => {
    await buy(learner);
    const ofCustomer = await elsewhere(learner.user.email);
    const ofNobody = await shopper(url);
    const codes = [await coupon(), await coupon()];
    const order = (visitor, couponCode) => (couponCode ? checkOut : buy)(visitor, { couponCode });
    const checkouts = [await order(ofCustomer, codes[0]), await order(ofNobody, codes[1])];
    if (!codes[0]) await untilRefunded(checkouts[0]);
    expect((await readOrder(admin, checkouts[0])).refundCause).toBe('duplicate');

    const outsider = await Client.learner(url);
    const seenBy = async (stranger, checkout, couponCode) =>
      JSON.stringify([
        Object.keys(checkout),
        (await stranger.post('/api/quote', { couponCode })).status,
        await stranger.read(`/api/checkout/${checkout.paymentIntentId}`),
        (await verify(inBrowserOf(stranger, outsider), checkout)).body,
        (await stranger.post('/api/create-payment-intent', { email: stranger.email })).body,
      ]).replace(
        /"(id|email|couponCode|paymentIntentId|receiptNumber|\w+(At|On|Until))":"[^"]+"/g,
        '$1',
      );
    expect(await seenBy(ofCustomer, checkouts[0], codes[0])).toBe(
      await seenBy(ofNobody, checkouts[1], codes[1]),
    );
  });

  it('is not one if the account with that address lacks the course, or if it is for a team', async () => {
    await checkOut(learner);
    const first = await buy(await elsewhere(learner.user.email));
    await expectKept(first);
    expect(await hasAccess(learner)).toBe(false);

    await grant();
    await expectKept(await buy(await elsewhere(learner.user.email), { seats: 2 }));
  });

  it('is not one once the first has been refunded', async () => {
    const { orderId } = await buy(learner);
    await learner.post(`/api/orders/${orderId}/refund`).expect(200);
    await expectKept(await buy(await elsewhere(learner.user.email)));
  });
});

it('refunds a payment that arrives after its account was deleted', async () => {
  const checkout = await checkOut(learner);
  await admin.delete(`/api/admin/users/${learner.user.id}`).expect(204);
  await payInSandbox(admin, checkout).expect(200);

  await eventually(async () =>
    expect(await readOrder(admin, checkout)).toMatchObject({
      status: 'refunded',
      refundCause: 'erased',
    }),
  );
});

describe('a free order', () => {
  const order = async () => ({ seats: 3, couponCode: await newCoupon(admin, { percentOff: 100 }) });
  const toOrderIds = (answers) => new Set(answers.map(({ body }) => body.orderId));

  it.each([
    ['a learner', () => learner],
    ['a visitor with no cookie', () => new Client(url)],
  ])('is one order when %s sends it several times at once', async (_, who) => {
    const body = { ...(await order()), email: (await shopper(url)).email };
    const send = () => who().post('/api/create-payment-intent', body).expect(200);
    expect(toOrderIds(await Promise.all([1, 2, 3, 4].map(send))).size).toBe(1);
  });

  it('is a new one with a key of its own, or for other seats', async () => {
    const body = await order();
    const send = (changes) => learner.post('/api/create-payment-intent', { ...body, ...changes });
    const answers = [
      await send().expect(200),
      await send().set('Idempotency-Key', 'another').expect(200),
      await send({ seats: 4 }).expect(200),
    ];
    expect(toOrderIds(answers).size).toBe(3);
  });
});

describe('a refund', () => {
  const refund = ({ orderId }, body) => admin.post(`/api/admin/orders/${orderId}/refund`, body);

  it('under the guarantee ends access, and keeps progress for a return', async () => {
    const { orderId } = await buy(learner);
    await learner.complete('choosing-your-first-project', 'five-gates');

    await (await Client.learner(url)).post(`/api/orders/${orderId}/refund`).expect(404);
    const { body } = await learner.post(`/api/orders/${orderId}/refund`).expect(200);
    expect(body).toMatchObject({ status: 'refunded', refunded: 89, refundableUntil: null });
    await untilLockedOut(learner);
    await learner.post(`/api/orders/${orderId}/refund`).expect(409);

    await buy(learner);
    expect((await learner.progress('choosing-your-first-project')).sectionIds).toEqual([
      'five-gates',
    ]);
  });

  it('in part keeps access, until the parts make the whole', async () => {
    const checkout = await buy(learner);
    expect((await refund(checkout, { amount: 19.99 })).body).toMatchObject({
      status: 'paid',
      refunded: 19.99,
    });
    await learner.get(PAID_MODULE).expect(200);

    expect((await refund(checkout, { amount: 70 })).body.fields).toEqual({
      amount: 'Must be at most $69.01',
    });
    await refund(checkout, { amount: 1.005 }).expect(400);
    expect((await refund(checkout)).body).toMatchObject({ status: 'refunded', refunded: 89 });
    await untilLockedOut(learner);
  });

  it('never exceeds what was paid, however many are asked for at once', async () => {
    const checkout = await buy(learner);
    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => refund(checkout, { amount: 30 })));

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 400, 400, 400]);
    expect(await readOrder(admin, checkout)).toMatchObject({ refunded: 60, refundPending: 0 });
  });

  it("of one of a buyer's two orders leaves them their access", async () => {
    const first = await buy(learner);
    const second = await buy(learner, { seats: 2 });

    await refund(second).expect(200);
    expect((await learner.post('/api/create-payment-intent')).body.code).toBe('already_has_access');
    await learner.get(PAID_MODULE).expect(200);
    await refund(first).expect(200);
    await untilLockedOut(learner);
  });
});

it('lets an admin grant access, and revoke it however it came', async () => {
  const path = `/api/admin/users/${learner.user.id}/access`;
  const { orderId } = await buy(learner);
  await admin.delete(path).expect(204);
  await untilLockedOut(learner);

  // Something else happening to the order does not bring it back.
  await admin.post(`/api/admin/orders/${orderId}/refund`, { amount: 1 }).expect(200);
  await learner.get(PAID_MODULE).expect(403);

  await admin.put(path).expect(204);
  await learner.get(PAID_MODULE).expect(200);
  expect((await learner.read('/api/billing')).granted).toBe(true);
});

describe('a coupon', () => {
  const quote = (body) => learner.post('/api/quote', body);

  it('is taken off, in any letter case', async () => {
    const code = await newCoupon(admin, { percentOff: 20 });
    const couponCode = ` ${code.toLowerCase()} `;

    expect((await quote({ couponCode })).body).toMatchObject({ discount: 17.8, amount: 71.2 });
    expect((await buy(learner, { couponCode })).amount).toBe(71.2);
    expect(await admin.read('/api/admin/coupons')).toContainEqual(
      expect.objectContaining({ code, percentOff: 20, uses: 1 }),
    );
  });

  it('is refused beside its field when unknown, expired or withdrawn', async () => {
    const expired = await newCoupon(admin, { amountOff: 10, expiresAt: '2020-01-01T00:00:00Z' });
    const withdrawn = await newCoupon(admin, { amountOff: 10 });
    await admin.delete(`/api/admin/coupons/${withdrawn}`).expect(204);

    for (const couponCode of ['UNKNOWN', expired, withdrawn]) {
      const { body } = await learner.post('/api/create-payment-intent', { couponCode }).expect(400);
      expect(Object.keys(body.fields)).toEqual(['couponCode']);
    }
    await admin.post('/api/admin/coupons', { code: withdrawn, percentOff: 5 }).expect(409);
  });

  it('for 100% and one use lets one of several in, with no card', async () => {
    const couponCode = await newCoupon(admin, { percentOff: 100, maxUses: 1 });
    const rivals = await Promise.all([1, 2, 3, 4].map(() => Client.learner(url)));
    const answers = await Promise.all(
      rivals.map((rival) => rival.post('/api/create-payment-intent', { couponCode })),
    );

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400]);
    expect(answers.find(({ ok }) => ok).body).toMatchObject({ amount: 0, clientSecret: null });
    expect(await Promise.all(rivals.map(hasAccess))).toEqual(answers.map(({ ok }) => ok));
  });

  it("is held by an unpaid order, for that order's buyer, until the order changes", async () => {
    const couponCode = await newCoupon(admin, { amountOff: 10, maxUses: 1 });
    const holder = await Client.learner(url);
    await checkOut(holder, { couponCode });

    await quote({ couponCode }).expect(400);
    expect((await checkOut(holder, { couponCode, seats: 2 })).amount).toBe(168);
    await checkOut(holder);
    await quote({ couponCode }).expect(200);
  });

  it.each([
    ['as a visitor', async (email) => Object.assign(await shopper(url), { email })],
    ['signed in', (email) => Client.learner(url, { email })],
  ])('that a declined visitor holds is theirs on a second device, %s, and once', async (_, at) => {
    const couponCode = await newCoupon(admin, { percentOff: 50, maxUses: 1 });
    const visitor = await shopper(url);
    const first = await checkOut(visitor, { couponCode });
    await payInSandbox(visitor, first, 'decline').expect(200);

    const device = await at(visitor.email);
    await device.post('/api/quote', { couponCode, email: device.email }).expect(200);
    await new Client(url).post('/api/quote', { couponCode }).expect(200);
    await quote({ couponCode, email: visitor.email }).expect(400);
    expect((await buy(device, { couponCode })).amount).toBe(44.5);

    await payInSandbox(visitor, first).expect(409);
    await new Client(url).post('/api/quote', { couponCode }).expect(400);
  });
});

it('numbers receipts in order, and lets the buyer alone add their details', async () => {
  const { orderId } = await buy(learner, { company: 'Acme' });
  const other = await Client.learner(url);
  const later = await buy(other);

  await other.put(`/api/orders/${orderId}/billing`, { company: 'Mine' }).expect(404);
  await learner.put(`/api/orders/${orderId}/billing`, { vatNumber: 'GB123456789' }).expect(200);
  const receipt = await learner.read(`/api/orders/${orderId}/receipt`);
  expect(receipt).toMatchObject({ company: 'Acme', vatNumber: 'GB123456789', amount: 89 });
  expect((await readOrder(admin, later)).receiptNumber > receipt.receiptNumber).toBe(true);
});
