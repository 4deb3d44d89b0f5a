import {
  buy,
  Client,
  eventually,
  readLevel,
  newCoupon,
  readOrder,
  sampleModule,
  sampleSections,
  shopper,
  untilRewarded,
  zoneAtNoon,
} from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { metric, question, roiRecord } from '../support/sample-bodies';

const url = process.env.ACADEMY_URL;
let admin, learner;

const postWith = (key, client, path, body) => client.post(path, body).set('idempotency-key', key);

/** Sends a write five times at once and once more afterwards, and gives the answer that all got. */
async function repeated(client, path, body) {
  const key = randomUUID();
  const send = () => postWith(key, client, path, body);
  const [first, ...others] = [...(await Promise.all([1, 2, 3, 4, 5].map(send))), await send()];

  expect(first.status).toBeLessThan(300);
  for (const { status, body } of others) expect([status, body]).toEqual([first.status, first.body]);
  return first.body;
}

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url, { timeZone: zoneAtNoon() });
});

describe('sent several times with one key', () => {
  it.each([
    ['/api/roi-calculations', roiRecord],
    ['/api/business-impact', metric],
  ])('a record for %s is added once', async (path, body) => {
    const { id } = await repeated(learner, path, body());

    expect(await learner.read(path)).toMatchObject([{ id }]);
  });

  it('a new module is made once, and audited once', async () => {
    const title = `Anvils ${randomUUID()}`;
    const author = await Client.learner(url);
    await admin.put(`/api/admin/users/${author.user.id}/role`, { role: 'admin' }).expect(200);
    await eventually(() => author.get('/api/admin/modules').expect(200));

    await repeated(author, '/api/admin/modules', sampleModule({ title, status: 'draft' }));
    await author.createModule({ status: 'draft' });

    const modules = await admin.read('/api/admin/modules');
    expect(modules.filter((each) => each.title === title)).toHaveLength(1);
    await eventually(async () =>
      expect(await admin.read(`/api/admin/audit?actorId=${author.user.id}`)).toHaveLength(2),
    );
    await admin.put(`/api/admin/users/${author.user.id}/role`, { role: 'learner' }).expect(200);
  });

  it('a free team order is placed once', async () => {
    const couponCode = await newCoupon(admin, { percentOff: 100 });
    await repeated(learner, '/api/create-payment-intent', { couponCode, seats: 3 });

    expect(await learner.read('/api/teams')).toHaveLength(1);
  });

  it('a part refund is made once', async () => {
    const checkout = await buy(learner);
    await repeated(admin, `/api/admin/orders/${checkout.orderId}/refund`, { amount: 10 });

    expect(await readOrder(admin, checkout)).toMatchObject({ refunded: 10 });
  });

  it('a freeze is bought once, with gems for two', async () => {
    const ids = Array.from({ length: 100 }, (_, index) => `s${index}`);
    for (const count of [1, 2]) {
      const { id } = await admin.createModule({ content: sampleSections(...ids), quiz: null });
      await learner.complete(id, ...ids);
      await untilRewarded(learner, 'module', count);
    }
    expect((await readLevel(learner)).gems).toBeGreaterThanOrEqual(60);

    await repeated(learner, '/api/streak-freezes');
    expect(await readLevel(learner)).toMatchObject({ freezes: { held: 1 } });
  });

  it('a question to the mentor is asked once', async () => {
    await repeated(learner, '/api/ai-mentor/chat', question());

    expect(await learner.read('/api/ai-mentor/messages')).toHaveLength(2);
  });
});

it("keeps one person's key apart from another's", async () => {
  const other = await Client.learner(url);
  const mine = await postWith('1', learner, '/api/roi-calculations', roiRecord());
  const theirs = await postWith('1', other, '/api/roi-calculations', roiRecord());
  expect(await other.read('/api/roi-calculations')).toEqual([theirs.body]);
  expect(theirs.body.id).not.toBe(mine.body.id);

  const [ana, bo] = await Promise.all([shopper(url), shopper(url)]);
  const orders = await Promise.all(
    [ana, bo].map((each) =>
      postWith('1', each, '/api/create-payment-intent', { email: each.email }),
    ),
  );
  expect(new Set(orders.map(({ body }) => body.orderId)).size).toBe(2);
});

it('refuses a used key for other content, but not the key of a refused request', async () => {
  const send = (body) => postWith('1', learner, '/api/roi-calculations', body);
  await send({ ...roiRecord(), investmentAmount: 'much' }).expect(400);
  await send(roiRecord()).expect(201);

  const { body } = await send({ ...roiRecord(), investmentAmount: 7 }).expect(422);
  expect(body.code).toBe('idempotency_key_reused');
  expect(await learner.read('/api/roi-calculations')).toHaveLength(1);
});

it('tells two files of one size apart', async () => {
  const key = randomUUID();
  const upload = (text) =>
    admin
      .post('/api/admin/uploads?purpose=template&name=plan.txt')
      .set({ 'idempotency-key': key, 'content-type': 'application/octet-stream' })
      .send(Buffer.from(text));

  const { body } = await upload('Plan A').expect(201);
  await upload('Plan A').expect(201, body);
  await upload('Plan B').expect(422);
});

it.each(['', 'x'.repeat(256), 'é'])('refuses a malformed key (%#)', async (key) => {
  const { body } = await postWith(key, learner, '/api/roi-calculations', roiRecord()).expect(400);
  expect(Object.keys(body.fields)).toEqual(['Idempotency-Key']);
});
