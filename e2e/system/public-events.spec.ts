import { isAnyCourseType, PUBLIC_EVENT_TYPES } from '@academy/contracts';
import {
  Client,
  eventually,
  getFact,
  FakeReceiver,
  hasAccess,
  Integrator,
  readLevel,
  PASSWORD,
  tokenIn,
} from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';
import { triggerPublicEvents } from '../support/trigger-public-events';
import { checkEvents, faultsInStatement } from '../support/outside-checks';
import { imported as importFile } from '../support/transfers';

const academy = academyWithClock({ WEBHOOK_PRIVATE_NETWORKS: 'loopback' });
const caughtUp = () => eventually(async () => expect(await academy.backlog()).toBe(0));
const store = new FakeReceiver();
let admin, crm, storeId, story, learnerId, xp, progress, events;

const listData = (fact) =>
  events.filter((event) => getFact(event) === fact).map(({ data }) => data);

beforeAll(async () => {
  await store.start();
  admin = await Client.admin(academy.url);
  crm = await Integrator.create(admin, ['events:read', 'learners:read']);
  await caughtUp();
  const lrs = { format: 'xapi', url: `${store.url}/xapi/`, username: 'key', password: 'sécret' };
  storeId = (await admin.post('/api/admin/webhooks', lrs).expect(201)).body.id;

  story = await triggerPublicEvents(admin, 'UTC');
  learnerId = story.learner.user.id;
  await crm.waitForEvents(learnerId, 'access-ended');
  await caughtUp();
  xp = (await readLevel(story.learner)).currentXp;
  progress = await crm.read(`/api/v1/learners/${learnerId}/progress`);
  await admin.delete(`/api/admin/users/${learnerId}`).expect(204);
  events = await crm.waitForEvents(learnerId, 'learner-erased');
});
afterAll(() => store.stop());

it('has every type of the catalogue, each a CloudEvent that meets its schema', async () => {
  const ofAnyCourse = await crm.feed({ type: PUBLIC_EVENT_TYPES.filter(isAnyCourseType).join() });
  expect([...new Set([...events, ...ofAnyCourse].map(({ type }) => type))].sort()).toEqual(
    [...PUBLIC_EVENT_TYPES].sort(),
  );
  await checkEvents(crm, [...events, ...ofAnyCourse]);
  await expect(checkEvents(crm, [{ ...events[0], data: {} }])).rejects.toThrow('learnerId');
  expect(new Set(events.map(({ id }) => id)).size).toBe(events.length);
});

it('begins with the registration, ends with the erasure, and has the learning in order', () => {
  const facts = events.map(getFact);
  expect([facts[0], facts.at(-1)]).toEqual(['learner-registered', 'learner-erased']);
  expect(
    facts.filter((fact) => /^(section|exercise|video|quiz|module|course|certificate)/.test(fact)),
  ).toEqual([
    'section-completed',
    'section-completed',
    'exercise-completed',
    'video-watched',
    'quiz-graded',
    'quiz-graded',
    'quiz-passed',
    'module-completed',
    'course-completed',
    'certificate-issued',
    'certificate-revoked',
    'certificate-reinstated',
  ]);
});

it('lets each event stand alone', async () => {
  const { moduleId, questId, challengeId, orderId } = story;
  const course = {
    courseId: 'main',
    courseTitle: (await admin.read('/api/admin/courses/main')).title,
  };
  const about = {
    ...course,
    learnerId,
    moduleId,
    moduleTitle: 'Pricing “smart”',
    day: '2027-03-01',
  };
  expect(listData('section-completed')).toEqual([
    { ...about, sectionId: 'a', sectionTitle: 'Section A', percent: 30 },
    { ...about, sectionId: 'b', sectionTitle: 'Section B', percent: 60 },
  ]);
  expect(listData('exercise-completed')).toEqual([{ ...about, sectionId: 'a', percent: 60 }]);
  expect(listData('quiz-graded')).toMatchObject([
    { ...about, score: 25, passed: false },
    { ...about, score: 75, passed: true },
  ]);
  expect(listData('module-completed')).toEqual([{ ...about, percent: 100 }]);
  expect(listData('assessment-completed')).toMatchObject([{ number: 1, score: 80 }]);
  expect(listData('level-reached')).toMatchObject([{ level: 2, title: 'Explorer' }]);
  expect(listData('quest-completed')).toMatchObject([{ questId, week: '2027-03-01', xp: 400 }]);
  expect(listData('challenge-completed')).toMatchObject([{ challengeId, name: 'Warm-up' }]);
  expect(listData('access-ended')).toEqual([
    { ...course, learnerId, source: 'order', orderId, hasAccess: false },
  ]);
  expect(listData('xp-earned').at(-1).totalXp).toBe(xp);
  expect(events[0].time).toBe('2027-03-01T12:00:00.000Z');
});

it('tells no name, address or answer key', () => {
  expect(JSON.stringify(events)).not.toMatch(/@example|"Learner"|correctAnswer|Secret/);
});

it('agrees with the progress that a key can look up', () => {
  expect(progress).toMatchObject({
    modules: [{ moduleId: story.moduleId, percent: 100, completed: true, quizScore: 75 }],
    xp,
    level: 2,
    certificate: { id: story.certificateId, revoked: false },
  });
});

describe('a learning record store', () => {
  const waiting = async () => (await admin.read(`/api/admin/webhooks/${storeId}`)).counts.waiting;
  const drained = () => eventually(async () => expect(await waiting()).toBe(0));

  it('gets a valid statement for each, once', async () => {
    await drained();
    const statements = store.taken;
    expect(statements.flatMap(faultsInStatement)).toEqual([]);
    expect(faultsInStatement({ ...statements[0], actor: {} })).not.toEqual([]);

    const module = `${academy.url}/xapi/modules/${story.moduleId}`;
    expect(statements.map(({ verb, object }) => `${verb.display['en-US']} ${object.id}`)).toEqual([
      `registered ${academy.url}/xapi/course`,
      `completed ${academy.url}/xapi/assessment`,
      ...['sections/a', 'sections/b', 'video'].map((part) => `completed ${module}/${part}`),
      `failed ${module}/quiz`,
      `passed ${module}/quiz`,
      `completed ${module}`,
      `completed ${academy.url}/xapi/course`,
    ]);
    expect(statements[6]).toMatchObject({
      actor: { account: { homePage: academy.url, name: learnerId } },
      result: { success: true, score: { scaled: 0.75, raw: 75 } },
    });

    const [{ method, url, headers }] = store.requests;
    expect(`${method} ${url.pathname}${url.search}`).toBe(
      `PUT /xapi/statements?statementId=${events[0].id}`,
    );
    expect(headers).toMatchObject({
      'x-experience-api-version': '1.0.3',
      authorization: `Basic ${Buffer.from('key:sécret').toString('base64')}`,
    });
  });

  it('is sent the very same statements in a replay, and may answer that it has them', async () => {
    const first = store.requests.splice(0).map(({ body }) => body);
    store.answer = () => 409;
    await admin
      .post(`/api/admin/webhooks/${storeId}/replay`, { since: '2020-01-01T00:00Z' })
      .expect(200);
    await drained();
    expect(
      store.requests.map(({ body }) => body).filter((body) => body.includes(learnerId)),
    ).toEqual(first);
  });

  it('never shows its password, nor sends it to another host', async () => {
    const moved = { url: store.url.replace('127.0.0.1', 'localhost') };
    const { body } = await admin.patch(`/api/admin/webhooks/${storeId}`, moved).expect(400);
    expect(body.fields).toEqual({ password: 'Is required' });
    expect(JSON.stringify(await admin.read('/api/admin/webhooks'))).not.toContain('sécret');
  });
});

it('refuses a cursor from before a restore, rather than skip events', async () => {
  await caughtUp();
  const { next } = await crm.page({ after: 'now' });
  await academy.query(
    'delete from admin.feed where position = (select max(position) from admin.feed)',
  );
  await crm.waitForEvents((await Client.learner(academy.url)).user.id, 'learner-registered');

  const { body } = await crm.get(`/api/v1/events?after=${next}`).expect(409);
  expect(body.code).toBe('unknown_cursor');
});

it('mails someone who is enrolled by a key one invitation, unless told not to', async () => {
  const shop = await Integrator.create(admin, ['access:write']);
  const enrol = (body) =>
    shop.post('/api/v1/enrolments', { firstName: 'Ana', ...body }).expect(200);
  await enrol({ email: 'quiet@example.com', invite: false });
  for (let count = 0; count < 2; count++) await enrol({ email: 'Ana@Example.com' });
  await enrol({ email: 'last@example.com' });

  await academy.awaitMail('last@example.com', /Your account/);
  const invited = academy.mail().filter(({ subject }) => subject.startsWith('Your account at'));
  expect(invited.map(({ to }) => to).sort()).toEqual(['ana@example.com', 'last@example.com']);

  const token = tokenIn(invited.find(({ to }) => to === 'ana@example.com').text);
  const ana = await new Client(academy.url).authenticate('/api/auth/reset-password', {
    token,
    password: PASSWORD,
  });
  expect(await hasAccess(ana)).toBe(true);
});

it('lets the owner of an enrolled address take it from whoever registered it without proof', async () => {
  const shop = await Integrator.create(admin, ['access:write']);
  const enrol = (email, body) =>
    shop.post('/api/v1/enrolments', { email, firstName: 'Ana', ...body }).expect(200);
  const [stranger, untold, verified, imported] = await Promise.all(
    [1, 2, 3, 4].map(() => Client.learner(academy.url)),
  );
  const confirmation = await academy.awaitMail(verified.user.email, /^Confirm/);
  await verified.post('/api/auth/verify-email', { token: tokenIn(confirmation.text) }).expect(200);

  await Promise.all([1, 2, 3].map(() => enrol(stranger.user.email)));
  await enrol(untold.user.email, { invite: false });
  await enrol(verified.user.email);
  const list = `Email,Name\n${imported.user.email},Ana`;
  await importFile(admin, 'learners', list, { apply: true, access: true });

  await academy.awaitMail(imported.user.email, /^You have the full course/);
  const told = academy.mail().filter(({ subject }) => subject.startsWith('You have the full'));
  expect(told.map(({ to }) => to)).toEqual([stranger.user.email, imported.user.email]);

  const owner = await new Client(academy.url).authenticate('/api/auth/reset-password', {
    token: tokenIn(told[0].text),
    password: `${PASSWORD} of my own`,
  });
  expect(await hasAccess(owner)).toBe(true);
  await stranger.get('/api/progress').expect(401);
});
