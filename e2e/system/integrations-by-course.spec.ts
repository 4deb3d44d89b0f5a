import {
  buy,
  Client,
  createInstructor,
  eventually,
  FakeReceiver,
  getFact,
  Integrator,
  newBundle,
  readBody,
  sampleSections,
  untilRewarded,
} from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';
import { checkEvents, faultsInStatement } from '../support/outside-checks';

const academy = academyWithClock({ WEBHOOK_PRIVATE_NETWORKS: 'loopback' });
const caughtUp = () => eventually(async () => expect(await academy.backlog()).toBe(0));
const receiver = new FakeReceiver();
const GIVEN = 'academy.payments.access-given';
const ERASED = 'academy.accounts.learner-erased.v1';
const STORE = { format: 'xapi', username: 'key', password: 'secret' };
let admin, crm, bread, bundle, moduleId, baker, feed, certificate;

const ofBread = ({ data }) => data.courseId === bread.id;
const listIds = (events) => events.map(({ id }) => id).sort();

/** What a new webhook is sent of the past. `change` is made while its events wait. */
async function replayTo(settings, change = {}) {
  const path = `/hook-${receiver.requests.length}`;
  const { id } = await readBody(
    admin.post('/api/admin/webhooks', { url: receiver.url + path, paused: true, ...settings }),
  );
  const webhook = `/api/admin/webhooks/${id}`;
  await admin.post(`${webhook}/replay`, { since: '2020-01-01T00:00Z' }).expect(200);
  const { counts } = await readBody(admin.patch(webhook, change));
  await admin.patch(webhook, { paused: false }).expect(200);
  await eventually(async () => expect((await admin.read(webhook)).counts.waiting).toBe(0));
  await admin.delete(webhook).expect(204);

  const sent = receiver.requests.filter(({ url }) => url.pathname.startsWith(path));
  expect(sent).toHaveLength(counts.waiting);
  return sent.map(({ event }) => event);
}

// One learner buys a bundle and finishes Bread. Another buys the main course, and is erased.
beforeAll(async () => {
  await receiver.start();
  admin = await Client.admin(academy.url);
  crm = await Integrator.create(admin, ['events:read', 'learners:read', 'access:write']);
  bread = await readBody(admin.post('/api/admin/courses', { title: 'Bread', price: 40 }));
  const module = { courseId: bread.id, content: sampleSections('a'), quiz: null, preview: false };
  moduleId = (await admin.createModule(module)).id;
  bundle = await newBundle(admin, 'main', bread.id);
  await caughtUp();

  baker = await Client.learner(academy.url);
  await buy(baker, { productId: bundle.id });
  await baker.complete(moduleId, 'a');
  await untilRewarded(baker, 'course');
  certificate = await baker.read(`/api/certificate?courseId=${bread.id}`);
  await admin.put(`/api/admin/certificates/${certificate.id}/revocation`).expect(204);

  const leaver = await Client.learner(academy.url);
  await buy(leaver);
  await caughtUp();
  await admin.delete(`/api/admin/users/${leaver.user.id}`).expect(204);
  await caughtUp();
  feed = await crm.feed();
});
afterAll(() => receiver.stop());

describe('the feed', () => {
  it("tells a second course's facts once, and under no type that means the main course", async () => {
    const facts = feed.filter(ofBread).filter((event) => getFact(event) !== 'xp-earned');
    expect(facts.map(({ type }) => type).sort()).toEqual([
      `${GIVEN}.v2`,
      'academy.progress.certificate-issued.v2',
      'academy.progress.certificate-revoked.v2',
      'academy.progress.course-completed.v2',
      'academy.progress.module-completed.v2',
      'academy.progress.section-completed.v2',
    ]);
    expect(facts.map(({ data }) => data.courseTitle)).toEqual(Array(6).fill('Bread'));
    await checkEvents(crm, feed);
  });

  it("tells a second course's XP with no reason or module that could be the main one's", () => {
    const earned = feed.filter(ofBread).filter((event) => getFact(event) === 'xp-earned');
    expect(earned.map(({ data }) => [data.reason, data.moduleId])).toEqual(
      Array(3).fill(['other-course', null]),
    );
  });

  it("gives every course's under a .v2 type, and only the main one's under .v1", async () => {
    const given = feed.filter((event) => getFact(event) === 'access-given');
    const ofAnyCourse = await crm.feed({ type: `${GIVEN}.v1,${GIVEN}.v2`, limit: 1 });
    expect(ofAnyCourse).toEqual(given.map((event) => ({ ...event, type: `${GIVEN}.v2` })));
    expect(await crm.feed({ type: `${GIVEN}.v2` })).toEqual(ofAnyCourse);
    expect(await crm.feed({ type: `${GIVEN}.v1` })).toEqual(
      given.filter((event) => !ofBread(event)),
    );
  });

  it("gives one course's events and every erasure, in pages of any size", async () => {
    const wanted = feed.filter((event) => ofBread(event) || event.type === ERASED);
    expect(wanted.at(-1).type).toBe(ERASED);
    for (const limit of [1, 3, 100])
      expect(await crm.feed({ courseId: bread.id, limit })).toEqual(wanted);
    expect(await crm.feed({ courseId: bread.id, type: `${GIVEN}.v2` })).toHaveLength(1);
    expect(await admin.read(`/api/admin/feed?courseId=${bread.id}`)).toMatchObject({
      events: wanted.length - 1,
    });
  });

  it("takes a stored event that names no course for the main one's", async () => {
    const ofMain = await crm.feed({ courseId: 'main' });
    const { sequence } = ofMain[0];
    const rewrite = (event) =>
      academy.query('update admin.feed set event = $2 where position = $1', [sequence, event]);
    const stored = { ...ofMain[0], data: { ...ofMain[0].data, courseId: undefined } };
    await rewrite(stored);

    expect(await crm.feed({ courseId: 'main' })).toEqual([stored, ...ofMain.slice(1)]);
    const [first] = await crm.feed({ courseId: 'main', type: `${GIVEN}.v2` });
    expect(first).toMatchObject({ sequence, data: { courseId: 'main' } });
    await rewrite(ofMain[0]);
  });
});

describe('a webhook', () => {
  it('gets each fact once if it takes all', async () => {
    expect(listIds(await replayTo({}))).toEqual(listIds(feed));
  });

  it("gets only its courses' events, and erasures", async () => {
    const wanted = await crm.feed({ courseId: bread.id });
    expect(listIds(await replayTo({ courseIds: ['main'] }, { courseIds: [bread.id] }))).toEqual(
      listIds(wanted),
    );
  });

  it('is not sent an earlier delivery again once that course is not among its own', async () => {
    const settings = { url: `${receiver.url}/narrowed`, types: [`${GIVEN}.v2`] };
    const { id } = await readBody(admin.post('/api/admin/webhooks', settings));
    const webhook = `/api/admin/webhooks/${id}`;
    await admin.post(`${webhook}/replay`, { since: '2020-01-01T00:00Z' }).expect(200);
    await eventually(async () => expect((await admin.read(webhook)).counts.waiting).toBe(0));
    await admin.patch(webhook, { courseIds: ['main'] }).expect(200);

    const statuses = [];
    for (const delivery of await admin.read(`${webhook}/deliveries`)) {
      statuses.push((await admin.post(`${webhook}/deliveries/${delivery.id}/replay`)).status);
    }
    await admin.delete(webhook).expect(204);
    expect(statuses.sort()).toEqual([204, 204, 409]);
  });

  it('gets every course under the one type that it asks for', async () => {
    const events = await replayTo({ types: [`${GIVEN}.v2`] });
    expect(events.map(({ type }) => type)).toEqual(Array(3).fill(`${GIVEN}.v2`));
  });

  it('is refused a course that does not exist, or a type that its courses never have', async () => {
    const refuse = async (settings) =>
      (await admin.post('/api/admin/webhooks', { url: receiver.url, ...settings }).expect(400)).body
        .fields;
    expect(await refuse({ courseIds: ['gone'] })).toHaveProperty('courseIds');
    expect((await refuse({ courseIds: [bread.id], types: [`${GIVEN}.v1`] })).types).toContain(
      `${GIVEN}.v2`,
    );
  });

  it('tells a record store of each course as an activity of its own', async () => {
    const statements = await replayTo({ ...STORE, courseIds: [bread.id] });
    const course = {
      id: `${academy.url}/xapi/courses/${bread.id}`,
      definition: { name: { und: 'Bread' } },
    };
    expect(statements.flatMap(faultsInStatement)).toEqual([]);
    expect(statements).toMatchObject([
      { context: { contextActivities: { grouping: [course] } } },
      { context: { contextActivities: { parent: [course], grouping: [course] } } },
      { object: course },
    ]);
  });
});

describe('the reports', () => {
  const read = (query, client = admin) => client.read(`/api/admin/analytics?${query}`);
  const listNets = async (query) => (await read(query)).revenue.map(({ totals }) => totals.net);

  it('count a bundle in full for each of its courses, and once for the academy', async () => {
    const { price } = await admin.read('/api/admin/products/lifetime');
    expect(await listNets('')).toEqual([60 + price]);
    expect(await listNets('courseId=all')).toEqual([60 + price]);
    expect(await listNets(`courseId=${bread.id}`)).toEqual([60]);
    expect(await listNets(`productId=${bundle.id}`)).toEqual([60]);
    expect(await listNets(`productId=${bread.productId}`)).toEqual([]);
    expect((await read('')).revenue[0].products).toEqual([
      { productId: 'lifetime', orders: 1, net: price },
      { productId: bundle.id, orders: 1, net: 60 },
    ]);
  });

  it("keep one course's study out of another's", async () => {
    expect(await read('')).toMatchObject({
      funnel: { signedUp: 2, purchased: 2, completed: 0 },
      active: { total: 0 },
      dropOff: [],
    });
    expect(await read(`courseId=${bread.id}`)).toMatchObject({
      funnel: { signedUp: 2, purchased: 1, completed: 1 },
      active: { total: 1 },
      dropOff: [{ moduleId, started: 1 }],
    });
  });

  it("give an instructor their course, without revenue or the academy's sign-ups", async () => {
    const instructor = await createInstructor(admin, bread.id);
    expect(await read(`courseId=${bread.id}&productId=${bundle.id}`, instructor)).toMatchObject({
      revenue: [],
      funnel: { signedUp: null, completed: 1 },
    });
    await instructor.get('/api/admin/analytics?courseId=all').expect(403);
  });
});

describe('a key', () => {
  const enrol = (key, body) =>
    key.post('/api/v1/enrolments', { email: 'ana@example.com', firstName: 'Ana', ...body });

  it('reads progress in the course that it names', async () => {
    const path = `/api/v1/learners/${baker.user.id}/progress`;
    expect(await crm.read(path)).toMatchObject({ courseId: 'main', certificate: null });
    expect(await crm.read(`${path}?courseId=${bread.id}`)).toMatchObject({
      modules: [{ moduleId, completed: true }],
      certificate: { id: certificate.id, revoked: true },
    });
  });

  it('names the course in its invitation', async () => {
    await enrol(crm, { courseId: bread.id }).expect(200);
    expect((await academy.awaitMail('ana@example.com', /Your account/)).text).toContain('Bread');
  });

  it('gives only the main course if it is from a release with one', async () => {
    const released = await Integrator.create(admin, ['access:write']);
    await academy.query(
      'update admin.api_keys set gives_main_course_only = default where id = $1',
      [released.apiKey.id],
    );

    await enrol(released, { courseId: bread.id }).expect(403);
    await released
      .delete(`/api/v1/learners/${baker.user.id}/access?courseId=${bread.id}`)
      .expect(403);
    expect(await readBody(enrol(released))).toMatchObject({ hasAccess: true });
  });
});

it('tells of a free course as a grant, which is all that a released reader knows', async () => {
  const { id } = await readBody(admin.post('/api/admin/courses', { title: 'Tea', access: 'free' }));
  const module = await admin.createModule({ courseId: id });
  await baker.get(`/api/modules/${module.id}`).expect(200);
  await caughtUp();
  expect(await crm.feed({ courseId: id, type: `${GIVEN}.v2` })).toMatchObject([
    { data: { source: 'grant', free: true } },
  ]);
});
