import { addDays } from '@academy/platform';
import { buy, Client, eventually, newCoupon, sampleSections } from '@academy/testing';
import { randomUUID } from 'node:crypto';

const url = process.env.ACADEMY_URL;
let admin, root;

beforeAll(async () => {
  // An admin of its own, so that its trail holds only what these tests did.
  [root, admin] = [await Client.admin(url), await Client.learner(url, { firstName: 'Auditor' })];
  await root.put(`/api/admin/users/${admin.user.id}/role`, { role: 'admin' }).expect(200);
  await eventually(() => admin.get('/api/admin/system').expect(200));
});

const trail = (query) => admin.read(`/api/admin/audit?${new URLSearchParams(query)}`);
const timeline = ({ user }, query = '') =>
  admin.read(`/api/admin/users/${user.id}/timeline?${query}`);

describe('the audit trail', () => {
  it('has one entry for each action, with or without events, and for nothing else', async () => {
    const learner = await Client.learner(url, { firstName: 'Target' });
    const access = `/api/admin/users/${learner.user.id}/access`;
    const { id: moduleId, content } = await admin.createModule();
    await admin.complete(moduleId, content.sections[0].id);
    await admin.get('/api/admin/users').expect(200);
    await admin.put(`/api/admin/users/${randomUUID()}/access`).expect(404);
    const granted = await admin.put(access).expect(204);
    await admin.put(access).expect(204);
    await admin.post('/api/admin/system/admin/jobs/retry').expect(200);

    const entries = await eventually(async () => {
      const entries = await trail({ actorId: admin.user.id });
      expect(entries.map(({ route, targets }) => [route, ...targets])).toEqual([
        ['POST /api/admin/system/:service/jobs/retry', 'admin'],
        ['PUT /api/admin/users/:id/access', learner.user.id],
        ['PUT /api/admin/users/:id/access', learner.user.id],
        ['POST /api/admin/modules', moduleId],
      ]);
      return entries;
    });
    expect(entries[2]).toMatchObject({
      requestId: granted.get('x-request-id'),
      actor: { name: 'Auditor', email: admin.user.email },
      user: { name: 'Target', erased: false },
    });

    const mine = { actorId: admin.user.id };
    expect(await trail({ id: entries[2].requestId })).toEqual([entries[2]]);
    expect(await trail({ id: moduleId })).toEqual([entries[3]]);
    expect(await trail({ ...mine, area: 'users', limit: 1, offset: 1 })).toEqual([entries[2]]);
    const [from, to] = [entries[3], entries[0]].map(({ at }) => at.slice(0, 10));
    expect(await trail({ ...mine, from, to })).toEqual(entries);
    expect(await trail({ ...mine, to: addDays(from, -1) })).toEqual([]);
    expect(await trail({ ...mine, from: addDays(to, 1) })).toEqual([]);
    await admin
      .get(`/api/admin/audit?actorId=${admin.user.id}&limit=1`)
      .expect('x-total-count', '4');
    expect((await admin.read('/api/admin/audit/filters')).actors).toContainEqual(entries[0].actor);
  });

  it('shows an erased user as such, and tells no more of their history', async () => {
    const leaver = await Client.learner(url);
    await admin.delete(`/api/admin/users/${leaver.user.id}`).expect(204);

    await eventually(async () => {
      const user = { id: leaver.user.id, name: null, email: null, erased: true };
      expect(await trail({ id: user.id })).toMatchObject([{ user }]);
      expect(await timeline(leaver)).toMatchObject([{ fact: 'account-erased' }]);
    });
  });
});

it("tells a learner's history, newest first", async () => {
  const learner = await Client.learner(url);
  const { orderId } = await buy(learner, { couponCode: await newCoupon(root, { percentOff: 10 }) });
  const { amount, currency } = await root.read(`/api/admin/orders/${orderId}`);
  await admin.post(`/api/admin/orders/${orderId}/refund`, { amount: 5 }).expect(200);

  const entries = await eventually(async () => {
    const entries = (await timeline(learner)).filter(({ fact }) => fact !== 'access-given');
    expect(entries).toMatchObject([
      { fact: 'order-refunded', details: { amount: 5, currency } },
      { fact: 'order-paid', details: { amount, currency }, actor: null },
      { fact: 'order-placed' },
      { fact: 'account-registered' },
    ]);
    return entries;
  });
  expect(await timeline(learner, 'limit=1')).toEqual([entries[0]]);
});

it('counts who began a module, and who completed each section', async () => {
  const { id: moduleId } = await root.createModule({ content: sampleSections('a', 'b', 'c') });
  const keen = await Client.learner(url);
  const other = await Client.learner(url);
  await keen.complete(moduleId, 'a', 'b');
  await other.complete(moduleId, 'a');
  await other.complete(moduleId, 'a');

  await eventually(async () => {
    const { dropOff, active } = await admin.read('/api/admin/analytics?days=7');
    expect(dropOff).toContainEqual({ moduleId, started: 2, sections: { a: 2, b: 1 } });
    expect(active.days).toHaveLength(7);
  });
});

it('reports on every service', async () => {
  const services = await admin.read('/api/admin/system');
  expect(services.map(({ name }) => name)).toEqual(expect.arrayContaining(['accounts', 'admin']));
  for (const { replicas, workload } of services) {
    expect(replicas).toBeGreaterThan(0);
    expect(workload).toMatchObject({ parked: 0, parkedEvents: [] });
  }
  await admin.post(`/api/admin/system/progress/parked/${randomUUID()}/retry`).expect(404);
});

it.each([
  'analytics?days=0',
  'analytics/missed-questions?days=366',
  'audit?actorId=me',
  'audit?from=yesterday',
  'audit?id=%00',
])('refuses %s', async (path) => {
  const { body } = await admin.get(`/api/admin/${path}`).expect(400);
  expect(Object.keys(body.fields)).toEqual([/\?(\w+)/.exec(path)[1]]);
});
