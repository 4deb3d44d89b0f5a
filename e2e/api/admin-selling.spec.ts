import {
  buy,
  checkOut,
  Client,
  eventually,
  readXpHistory,
  newCoupon,
  openLiveStream,
  readOrder,
  findQuest,
  tokenIn,
  untilRewarded,
  zoneAtNoon,
} from '@academy/testing';
import { parse } from 'csv-parse/sync';
import { randomUUID } from 'node:crypto';
import { sampleChallenge, sampleQuest } from '../support/sample-bodies';

const url = process.env.ACADEMY_URL;
const newLearner = () => Client.learner(url, { timeZone: zoneAtNoon() });
let admin, learner;

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await newLearner();
});

describe('sales', () => {
  const found = async (filter) =>
    (await admin.read(`/api/admin/orders?${new URLSearchParams(filter)}`)).map(({ id }) => id);
  const refund = ({ orderId }, body) => admin.post(`/api/admin/orders/${orderId}/refund`, body);
  const readRecord = ({ orderId }) => admin.read(`/api/admin/orders/${orderId}/record`);

  it('finds an order by what a buyer would quote, by status and by day', async () => {
    const company = `Müller ${randomUUID()}`;
    const order = await readOrder(admin, await buy(learner, { company }));
    const { id, email, receiptNumber, paymentIntentId, paidOn: day } = order;

    const plain = company.replace('Müller', 'muller');
    for (const search of [
      company.toUpperCase(),
      plain,
      email,
      receiptNumber,
      paymentIntentId,
      id,
    ]) {
      expect(await found({ search })).toEqual([id]);
    }
    expect(await found({ email, status: 'paid', from: day, to: day })).toEqual([id]);
    for (const other of [
      { search: '%' },
      { status: 'refunded' },
      { to: '2020-01-01' },
      { from: '2999-01-01' },
    ]) {
      expect(await found({ email, ...other })).toEqual([]);
    }
  });

  it.each([
    ['from=2027-02-30', 'from'],
    ['from=2027-02-02&to=2027-02-01', 'to'],
    ['search=a%00', 'search'],
  ])('refuses to list or export by %s', async (query, field) => {
    for (const path of ['orders', 'orders.csv']) {
      const { body } = await admin.get(`/api/admin/${path}?${query}`).expect(400);
      expect(Object.keys(body.fields)).toEqual([field]);
    }
  });

  it('exports the whole filtered list, oldest first, with sums that add up', async () => {
    const company = `=Açaí ${randomUUID()}`;
    const couponCode = await newCoupon(admin, { percentOff: 20 });
    const paid = await buy(learner, { company, vatNumber: 'PT1', seats: 2, couponCode });
    await refund(paid, { amount: 10.1 }).expect(200);
    await checkOut(await newLearner(), { company });

    const query = new URLSearchParams({ search: company, limit: '1' });
    const { text } = await admin.get(`/api/admin/orders.csv?${query}`).expect(200);
    expect(parse(text, { bom: true, columns: true })).toMatchObject([
      {
        'Receipt number': (await readOrder(admin, paid)).receiptNumber,
        'Paid on': expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
        Buyer: learner.user.email,
        Company: `'${company}`,
        'VAT number': 'PT1',

        Currency: 'USD',
        Gross: '178.00',
        Discount: '35.60',
        Refunded: '10.10',
        Net: '132.30',
      },
      { 'Receipt number': '', 'Paid on': '', Status: 'pending', Net: '0.00' },
    ]);
  });

  it('takes 12.5% off to the cent, and refuses a finer percentage than it can keep', async () => {
    const code = await newCoupon(admin, { percentOff: 12.5 });
    const { id } = await readOrder(admin, await buy(learner, { couponCode: code }));

    expect(await admin.read('/api/admin/coupons')).toContainEqual(
      expect.objectContaining({ code, percentOff: 12.5 }),
    );
    const { text } = await admin.get(`/api/admin/orders.csv?search=${id}`).expect(200);
    expect(parse(text, { bom: true, columns: true })).toMatchObject([
      { Gross: '89.00', Discount: '11.13', Net: '77.87' },
    ]);
    const { body } = await admin
      .post('/api/admin/coupons', { code: 'THIRD', percentOff: 33.333 })
      .expect(400);
    expect(body.fields).toEqual({ percentOff: 'Must have at most 2 decimals' });
  });

  it('makes a part refund once when it is sent again, and shows it in the history', async () => {
    const checkout = await buy(learner);
    const send = () => refund(checkout, { amount: 9, alreadyRefunded: 0 });
    const atOnce = await Promise.all([send(), send(), send()]);
    expect(atOnce.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    const { body } = await send().expect(409);
    expect(body.code).toBe('refunds_changed');

    const { history, ...record } = await readRecord(checkout);
    expect(record).toMatchObject({ refundable: 80, givesAccess: true });
    expect(history.slice(-2)).toMatchObject([
      { name: 'refund-requested', amount: 9, reason: 'admin' },
      { name: 'order-refunded', amount: 9 },
    ]);
  });

  it("names each seat's holder or invitee, and outlives the buyer", async () => {
    const checkout = await buy(learner, { seats: 3 });
    const invite = (seat, email) =>
      learner.put(`/api/teams/${checkout.orderId}/seats/${seat}/invitation`, { email }).expect(200);
    const member = await newLearner();
    const token = tokenIn((await invite(2)).body.link);
    await member.post('/api/invitations/accept', { token }).expect(200);
    const email = `${randomUUID()}@example.com`;
    await invite(3, email);

    expect((await readRecord(checkout)).seats).toMatchObject([
      { holderId: learner.user.id },
      { holderId: member.user.id },
      { holderId: null, invitation: { email } },
    ]);
    expect(await found({ userId: member.user.id })).toEqual([checkout.orderId]);

    await admin.delete(`/api/admin/users/${learner.user.id}`).expect(204);
    await eventually(async () =>
      expect(await readRecord(checkout)).toMatchObject({
        order: { email: null, buyerId: learner.user.id },
        people: [{ id: member.user.id, email: member.user.email }],
      }),
    );
  });
});

describe('quests and challenges', () => {
  const create = async (path, terms) => (await admin.post(path, terms).expect(201)).body.id;
  const listRewards = async (kind) =>
    (await readXpHistory(learner)).filter((each) => each.kind === kind);
  let moduleId;

  beforeAll(async () => {
    moduleId = (await admin.createModule()).id;
  });

  it('keeps a joined quest as it was, and rewards it once, whatever an admin does', async () => {
    const quest = { ...sampleQuest(), slot: 11 };
    const page = await openLiveStream(learner);
    const id = await create('/api/admin/quests', quest);
    const path = `/api/admin/quests/${id}`;
    await eventually(() => expect(page.notices).toContainEqual({ type: 'quests' }));
    page.close();

    const { id: questId } = await findQuest(learner, id);
    const join = (client) => client.post('/api/join-quest', { questId });
    const { body: joined } = await join(learner).expect(200);
    const other = await newLearner();

    await admin.put(path, { ...quest, title: 'New', targetValue: 1, xpReward: 900 }).expect(200);
    expect(await findQuest(other, id)).toMatchObject({
      description: 'Finish a section. A short one.',
    });
    await admin.put(`${path}/retirement`).expect(200);
    await join(other).expect(404);
    expect(await findQuest(learner, id)).toEqual(joined);

    await learner.complete(moduleId, 'a', 'b');
    await untilRewarded(learner, 'quest');
    await admin.delete(`${path}/retirement`).expect(200);
    await join(other).expect(200);
    await join(learner).expect(200);
    await learner.complete(moduleId, 'c');
    await untilRewarded(learner, 'section', 3);
    expect(await listRewards('quest')).toMatchObject([{ name: quest.title, xp: quest.xpReward }]);
    await admin.put(`${path}/retirement`).expect(200);
  });

  it('does the same for a challenge', async () => {
    const id = await create('/api/admin/challenges', sampleChallenge());
    const path = `/api/admin/challenges/${id}`;
    const start = (client) => client.post('/api/start-challenge', { challengeId: id });
    const { body: started } = await start(learner).expect(200);

    const targets = [{ deed: 'module', count: 1 }];
    await admin.put(path, { ...sampleChallenge(), targets, minLevel: 9 }).expect(200);
    await admin.put(`${path}/retirement`).expect(200);
    await start(await newLearner()).expect(404);
    await start(learner).expect(200, started);

    await learner.complete(moduleId, 'a', 'b');
    await untilRewarded(learner, 'challenge');
    await admin.delete(`${path}/retirement`).expect(200);
    expect((await start(learner).expect(409)).body.code).toBe('challenge_completed');
    expect(await listRewards('challenge')).toMatchObject([{ xp: 40, gems: 4 }]);
  });

  it.each([
    ['quests', { ...sampleQuest(), deed: 'study-day', targetValue: 8 }, 'targetValue'],
    ['quests', { ...sampleQuest(), deed: 'module', targetValue: 1000 }, 'targetValue'],
    ['challenges', { ...sampleChallenge(), targets: [] }, 'targets'],
    [
      'challenges',
      { ...sampleChallenge(), targets: [{ deed: 'focus-day', count: 3 }] },
      'targets.0.count',
    ],
    [
      'challenges',
      { ...sampleChallenge(), targets: Array(2).fill({ deed: 'quiz', count: 1 }) },
      'targets.1.deed',
    ],
  ])('refuses %s that cannot work (%#)', async (kind, terms, field) => {
    const { body } = await admin.post(`/api/admin/${kind}`, terms).expect(400);
    expect(Object.keys(body.fields)).toEqual([field]);
  });
});
