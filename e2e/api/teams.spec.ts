import {
  buy,
  checkOut,
  Client,
  eventually,
  hasAccess,
  newEmail,
  PAID_MODULE,
  tokenIn,
  untilLockedOut,
} from '@academy/testing';

const MAIN_PRODUCT = {
  productId: 'lifetime',
  productName: 'AI Business Growth Mastery',
  courseIds: ['main'],
};

const url = process.env.ACADEMY_URL;
let owner, orderId, member;

const seatPath = (seat) => `/api/teams/${orderId}/seats/${seat}/invitation`;
const invite = async (seat, email) =>
  tokenIn((await owner.put(seatPath(seat), { email }).expect(200)).body.link);
const accept = (client, token) => client.post('/api/invitations/accept', { token });
const seats = async () => (await owner.read('/api/teams')).at(0).seats;

beforeEach(async () => {
  owner = await Client.learner(url);
  member = await Client.learner(url, { firstName: 'Mia' });
  ({ orderId } = await buy(owner, { seats: 3, company: 'Acme' }));
});

it("gives the buyer the first seat, and shows them each member's progress", async () => {
  const token = await invite(2);
  const membership = { ...MAIN_PRODUCT, ownerEmail: owner.user.email, company: 'Acme' };
  await member.post('/api/invitations/read', { token }).expect(200, membership);
  await accept(member, token).expect(200, membership);

  await member.get(PAID_MODULE).expect(200);
  await member.post('/api/progress', {
    moduleId: 'how-ai-works',
    sectionsCompleted: [0, 1, 2, 3, 4],
  });
  const [first, second, third] = await seats();

  expect(first).toMatchObject({ holderId: owner.user.id, member: { lastStudiedAt: null } });
  expect(second.member).toMatchObject({ firstName: 'Mia', lastStudiedAt: expect.any(String) });
  expect(third).toEqual({ number: 3, holderId: null, invitation: null, member: null });
  expect((await member.read('/api/billing')).memberships).toEqual([membership]);
  expect(await member.read('/api/teams')).toEqual([]);
});

it('leaves every seat free for a buyer who already has the course', async () => {
  await buy(owner, { seats: 2 });
  expect((await seats()).map(({ holderId }) => holderId)).toEqual([null, null]);
});

it('leaves every seat free for an admin', async () => {
  const admin = await Client.admin(url);
  await admin.put(`/api/admin/users/${member.user.id}/role`, { role: 'admin' }).expect(200);
  await eventually(() => member.get('/api/admin/revenue').expect(200));

  await buy(member, { seats: 2 });
  expect((await member.read('/api/teams'))[0].seats).toMatchObject([
    { holderId: null },
    { holderId: null },
  ]);
});

it.each([
  ['revoked', '/access'],
  ['deleted', ''],
])('frees the seat of a member who is %s', async (_, path) => {
  await accept(member, await invite(2)).expect(200);
  await (await Client.admin(url)).delete(`/api/admin/users/${member.user.id}${path}`).expect(204);

  await eventually(async () => expect((await seats())[1].holderId).toBeNull());
  await accept(await Client.learner(url), await invite(2)).expect(200);
  await owner.get(PAID_MODULE).expect(200);
});

it('gives a seat to one of several who follow its link at once', async () => {
  const token = await invite(2);
  const rivals = await Promise.all([1, 2, 3].map(() => Client.learner(url)));
  const answers = await Promise.all(rivals.map((rival) => accept(rival, token)));

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
  expect(await Promise.all(rivals.map(hasAccess))).toEqual(answers.map(({ ok }) => ok));
});

it('reassigns or withdraws an unclaimed seat, and not a taken one', async () => {
  const replaced = await invite(2, 'first@example.com');
  const current = await invite(2, 'Second@example.com');
  const withdrawn = await invite(3);
  await owner.delete(seatPath(3)).expect(204);
  expect((await seats()).map(({ invitation }) => invitation?.email)).toEqual([
    undefined,
    'second@example.com',
    undefined,
  ]);

  await accept(member, replaced).expect(400);
  await accept(member, withdrawn).expect(400);
  await accept(member, current).expect(200);
  await owner.put(seatPath(2)).expect(409);
  await owner.put(seatPath(4)).expect(404);
  await member.put(seatPath(3)).expect(404);
});

it('does not spend a seat on someone who has the course', async () => {
  const token = await invite(2);
  await accept(owner, token).expect(409);
  await accept(member, token).expect(200);
});

it("ends everyone's access with a refund, and the buyer's view of them", async () => {
  const taken = await invite(2);
  const open = await invite(3);
  await accept(member, taken).expect(200);
  await owner.post(`/api/orders/${orderId}/refund`).expect(200);

  await untilLockedOut(member);
  await untilLockedOut(owner);
  await accept(member, open).expect(400);
  expect(await owner.read('/api/teams')).toEqual([]);
});

describe('a taken seat', () => {
  const free = (client, seat, prefix = '/api') =>
    client.delete(`${prefix}/teams/${orderId}/seats/${seat}/holder`);
  beforeEach(async () => accept(member, await invite(2)).expect(200));

  it('is freed by the manager alone, and can then be given to someone else', async () => {
    await free(member, 1).expect(404);
    await free(await Client.admin(url), 2).expect(404);
    await free(owner, 4).expect(404);
    await free(owner, 2).expect(204);

    await untilLockedOut(member);
    expect((await member.read('/api/billing')).memberships).toEqual([]);
    await accept(await Client.learner(url), await invite(2)).expect(200);
  });

  it('is freed by an admin in the back office', async () => {
    await free(await Client.admin(url), 2, '/api/admin').expect(204);
    await untilLockedOut(member);
  });

  it("may be the manager's own, who goes on managing", async () => {
    await free(owner, 1).expect(204);

    await untilLockedOut(owner);
    expect((await owner.read('/api/billing')).accessOrderIds).toEqual([]);
    expect((await seats()).map(({ holderId }) => holderId)).toEqual([null, member.user.id, null]);
  });
});

describe('further seats', () => {
  const numbers = async () => (await seats()).map(({ number }) => number);

  it('are paid for, and join the same team', async () => {
    const { amount, paymentIntentId } = await checkOut(owner, { seats: 1, teamId: orderId });
    expect(amount).toBe(89);
    expect((await owner.read(`/api/checkout/${paymentIntentId}`)).status).toBe('pending');
    expect(await numbers()).toEqual([1, 2, 3]);

    await owner
      .post(`/api/sandbox/payments/${paymentIntentId}`, { outcome: 'succeed' })
      .expect(200);
    await eventually(async () => expect(await numbers()).toEqual([1, 2, 3, 4]));
    expect(await owner.read('/api/teams')).toHaveLength(1);
    await accept(member, await invite(4)).expect(200, {
      ...MAIN_PRODUCT,
      ownerEmail: owner.user.email,
      company: 'Acme',
    });
    expect(await hasAccess(member)).toBe(true);
  });

  it('are not mistaken for an unpaid order of a new team, or the other way round', async () => {
    const addition = await checkOut(owner, { seats: 2, teamId: orderId });
    expect((await buy(owner, { seats: 2 })).orderId).not.toBe(addition.orderId);
    expect(await owner.read('/api/teams')).toHaveLength(2);
  });

  it('are sold to the manager alone', async () => {
    const body = { seats: 2, teamId: orderId, email: newEmail() };
    await member.post('/api/create-payment-intent', body).expect(404);
    await new Client(url).post('/api/create-payment-intent', body).expect(404);
  });

  it('end with their own refund, and outlast that of the first order', async () => {
    const second = await buy(owner, { seats: 1, teamId: orderId });
    await buy(owner, { seats: 2, teamId: orderId });
    const refunded = await invite(4);
    await accept(member, await invite(5)).expect(200);

    await owner.post(`/api/orders/${second.orderId}/refund`).expect(200);
    await accept(await Client.learner(url), refunded).expect(400);
    expect(await numbers()).toEqual([1, 2, 3, 5, 6]);
    await owner.post(`/api/orders/${orderId}/refund`).expect(200);
    expect(await numbers()).toEqual([5, 6]);
    expect(await hasAccess(member)).toBe(true);
  });

  it('can be given by an admin, at no charge', async () => {
    const admin = await Client.admin(url);
    await admin.post(`/api/admin/teams/${orderId}/seats`, { seats: 2 }).expect(204);

    expect(await numbers()).toEqual([1, 2, 3, 4, 5]);
    expect((await owner.read('/api/billing')).orders).toContainEqual(
      expect.objectContaining({ teamId: orderId, amount: 0, receiptNumber: null }),
    );
  });

  it('are given once when an admin sends them several times, unless with a key', async () => {
    const admin = await Client.admin(url);
    const send = () => admin.post(`/api/admin/teams/${orderId}/seats`, { seats: 2 }).expect(204);
    await Promise.all([1, 2, 3].map(send));
    expect(await numbers()).toHaveLength(5);

    await send().set('Idempotency-Key', orderId);
    expect(await numbers()).toHaveLength(7);
  });
});

describe('handing over', () => {
  const handOver = (client, email, prefix = '/api') =>
    client.put(`${prefix}/teams/${orderId}/manager`, { email });

  it('gives a member the team, and leaves the buyer their seat, receipt and refund', async () => {
    await accept(member, await invite(2)).expect(200);
    await handOver(member, member.user.email).expect(404);
    await handOver(owner, member.user.email.toUpperCase()).expect(204);

    expect(await owner.read('/api/teams')).toEqual([]);
    await owner.put(seatPath(3)).expect(404);
    await member.put(seatPath(3), { email: 'next@example.com' }).expect(200);
    expect(JSON.stringify(await owner.read('/api/profile/data'))).not.toContain('next@');
    expect(await owner.read('/api/billing')).toMatchObject({
      accessOrderIds: [orderId],
      memberships: [{ ownerEmail: member.user.email }],
    });

    expect((await member.read('/api/billing')).orders).toEqual([]);
    await member.get(`/api/orders/${orderId}/receipt`).expect(404);
    await member.post(`/api/orders/${orderId}/refund`).expect(404);
    await owner.post(`/api/orders/${orderId}/refund`).expect(200);
  });

  it('answers alike for an address with no account, and one that nobody has verified', async () => {
    const unknown = await handOver(owner, newEmail()).expect(400);
    await handOver(owner, member.user.email).expect(400, unknown.body);
  });

  it('happens by itself when the manager is deleted, and keeps the open invitations', async () => {
    await accept(member, await invite(2)).expect(200);
    await invite(3, 'next@example.com');
    await (await Client.admin(url)).delete(`/api/admin/users/${owner.user.id}`).expect(204);

    await eventually(async () =>
      expect(await member.read('/api/teams')).toMatchObject([
        { orderId, seats: [{ holderId: null }, {}, { invitation: { email: 'next@example.com' } }] },
      ]),
    );
  });

  it("is left to an admin when a deleted manager's team has no member", async () => {
    const admin = await Client.admin(url);
    const stranded = async () =>
      (await admin.read('/api/admin/stranded-teams')).map(({ id }) => id);
    await admin.delete(`/api/admin/users/${owner.user.id}`).expect(204);
    await eventually(async () => expect(await stranded()).toContain(orderId));
    await admin.post(`/api/admin/teams/${orderId}/seats`, { seats: 1 }).expect(409);

    await handOver(admin, member.user.email, '/api/admin').expect(204);

    expect(await stranded()).not.toContain(orderId);
    expect((await admin.read(`/api/admin/teams/${orderId}`)).managerId).toBe(member.user.id);
    await member.put(seatPath(1)).expect(200);
  });
});

describe('an invitation that has been opened', () => {
  const offered = (client) => client.read('/api/invitations');
  let token, id;

  beforeEach(async () => {
    token = await invite(2, 'someone@example.com');
    await member.post('/api/invitations/read', { token }).expect(200);
    [{ id }] = await offered(member);
  });

  it('is offered to that account on any device, until it is accepted', async () => {
    const elsewhere = await Client.signIn(url, member.user.email);
    expect(await offered(elsewhere)).toEqual([
      { id, ...MAIN_PRODUCT, ownerEmail: owner.user.email, company: 'Acme' },
    ]);
    await (await Client.learner(url)).post(`/api/invitations/${id}/accept`).expect(404);

    await elsewhere.post(`/api/invitations/${id}/accept`).expect(200);
    expect(await hasAccess(member)).toBe(true);
    expect(await offered(member)).toEqual([]);
  });

  it('is not offered once declined, and still works for whoever it was meant for', async () => {
    await member.post(`/api/invitations/${id}/decline`).expect(204);

    expect(await offered(member)).toEqual([]);
    await accept(await Client.learner(url), token).expect(200);
  });

  it('frees its seat when the account with its address declines, verified or not', async () => {
    const own = await invite(2, member.user.email);
    await member.post('/api/invitations/read', { token: own }).expect(200);
    [{ id }] = await offered(member);
    await member.post(`/api/invitations/${id}/decline`).expect(204);

    expect((await seats())[1].invitation).toBeNull();
  });

  it('is not offered once replaced, and gives no right to its replacement', async () => {
    await invite(2);

    expect(await offered(member)).toEqual([]);
    await member.post(`/api/invitations/${id}/accept`).expect(404);
  });
});
