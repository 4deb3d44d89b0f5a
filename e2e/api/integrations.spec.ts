import { Parser } from '@asyncapi/parser';
import { PUBLIC_EVENT_TYPES } from '@academy/contracts';
import {
  buy,
  Client,
  eventually,
  getFact,
  hasAccess,
  Integrator,
  newEmail,
  untilLockedOut,
} from '@academy/testing';
import { randomUUID } from 'node:crypto';

const url = process.env.ACADEMY_URL;
const SECTION = 'academy.progress.section-completed.v1';
let admin, crm, moduleId;

beforeAll(async () => {
  admin = await Client.admin(url);
  crm = await Integrator.create(admin, ['events:read', 'learners:read', 'access:write']);
  moduleId = (await admin.createModule()).id;
});

it('serves an AsyncAPI document that its own parser accepts, with every type on each channel', async () => {
  const served = await new Client(url).read('/api/asyncapi.json');
  const { document, diagnostics } = await new Parser().parse(JSON.stringify(served));
  expect(diagnostics.filter(({ severity }) => severity < 2)).toEqual([]);
  expect(
    document
      .channels()
      .all()
      .map((each) =>
        each
          .messages()
          .all()
          .map((message) => message.name()),
      ),
  ).toEqual(Array(3).fill(PUBLIC_EVENT_TYPES));
});

describe('the feed', () => {
  let start, learner;
  beforeAll(async () => {
    ({ next: start } = await crm.page({ after: 'now' }));
    learner = await Client.learner(url);
    await learner.complete(moduleId, 'a', 'b', 'c');
    await crm.waitForEvents(learner.user.id, 'xp-earned', start);
  });

  it('begins at the beginning of time, and has no gap', async () => {
    const events = await crm.feed();
    expect(events[0]).toMatchObject({
      subject: admin.user.id,
      type: expect.stringContaining('registered'),
    });
    expect(events.map(({ sequence }) => Number(sequence))).toEqual(
      events.map((_, index) => index + 1),
    );
  });

  it('gives the same events in pages of any size, and by type', async () => {
    const own = (events) => events.filter(({ subject }) => subject === learner.user.id);
    const all = own(await crm.feed({ after: start }));
    expect(own(await crm.feed({ after: start, limit: 3 })).slice(0, all.length)).toEqual(all);

    const type = `${SECTION},academy.accounts.learner-registered.v1,${SECTION}`;
    expect(own(await crm.feed({ after: start, limit: 2, type }))).toEqual(all.slice(0, 4));
    expect(all.slice(1, 4).map(({ data }) => data.sectionId)).toEqual(['a', 'b', 'c']);
  });

  it('waits for an event of the type that is asked for', async () => {
    const type = 'academy.progress.video-watched.v1';
    const module = await admin.createModule({ videoUrl: 'https://example.com/video.mp4' });
    const { next } = await crm.page({ after: 'now' });
    const waiting = crm.page({ after: next, type, wait: 30 });

    await Client.learner(url).then(({ user }) =>
      crm.waitForEvents(user.id, 'learner-registered', next),
    );
    await learner.post('/api/progress', { moduleId: module.id, videoWatched: true }).expect(200);
    const { events } = await waiting;
    expect(new Set(events.map((event) => event.type))).toEqual(new Set([type]));
  });

  it('ends a wait with an empty page, and a cursor to go on from', async () => {
    const type = 'academy.progress.certificate-reinstated.v1';
    const startedAt = performance.now();
    const { events, next } = await crm.page({ after: 'now', type, wait: 1 });
    expect(performance.now() - startedAt).toBeGreaterThanOrEqual(1000);
    expect(events).toEqual([]);
    await crm.get(`/api/v1/events?after=${next}`).expect(200);
  });

  it.each(['after=7', 'after=%00', 'after=a&after=b', 'limit=1001', 'type=section', 'wait=31'])(
    'refuses %s',
    async (query) => {
      const { body } = await crm.get(`/api/v1/events?${query}`).expect(400);
      expect(Object.keys(body.fields)).toEqual([query.split('=')[0]]);
    },
  );
});

describe('a key', () => {
  it('only reads events unless it is given more, is never shown again, and ends when revoked', async () => {
    const reader = await Integrator.create(admin);
    const { id, key } = reader.apiKey;
    await reader.get('/api/v1/events?limit=1').expect(200);
    const { body } = await reader.put(`/api/v1/learners/${admin.user.id}/access`).expect(403);
    expect(body.message).toContain('access:write');
    await reader.get(`/api/v1/learners/${admin.user.id}`).expect(403);
    await reader.get('/api/admin/api-keys').expect(401);

    const listed = await admin.read('/api/admin/api-keys');
    expect(JSON.stringify(listed)).not.toContain(key);
    expect(listed.find((each) => each.id === id)).toMatchObject({
      scopes: ['events:read'],
      hint: key.slice(-4),
      lastUsedAt: expect.any(String),
    });

    await admin.delete(`/api/admin/api-keys/${id}`).expect(204);
    await reader.get('/api/v1/events').expect(401).expect('www-authenticate', 'Bearer');
  });

  it('gets nothing from a wait that began before it was revoked', async () => {
    const reader = await Integrator.create(admin);
    const { id } = reader.apiKey;
    const type = 'academy.progress.certificate-reinstated.v1';
    const waiting = reader
      .get(`/api/v1/events?after=now&wait=30&type=${type}`)
      .then(({ status }) => status);
    await eventually(async () => {
      const keys = await admin.read('/api/admin/api-keys');
      expect(keys.find((key) => key.id === id).lastUsedAt).not.toBeNull();
    });

    await admin.delete(`/api/admin/api-keys/${id}`).expect(204);
    await Client.learner(url);
    expect(await waiting).toBe(401);
  });

  it('looks a learner up by id or address', async () => {
    const { user } = await Client.learner(url, { lastName: 'Silva' });
    const learner = await crm.read(`/api/v1/learners/${user.id}`);
    expect(learner).toMatchObject({ email: user.email, lastName: 'Silva', hasAccess: false });
    expect(await crm.read(`/api/v1/learners?email=${user.email.toUpperCase()}`)).toEqual([learner]);
    expect(await crm.read(`/api/v1/learners?email=${newEmail()}`)).toEqual([]);
    await crm.get(`/api/v1/learners/${randomUUID()}/progress`).expect(404);
  });

  it('enrols someone once, however often and however many at a time it is asked', async () => {
    const { next } = await crm.page({ after: 'now' });
    const sale = { email: newEmail(), firstName: 'Ana' };
    const answers = await Promise.all(
      [1, 2, 3].map(() => crm.post('/api/v1/enrolments', sale).expect(200)),
    );
    const [{ body: learner }] = answers;
    expect(learner).toEqual({ id: expect.any(String), hasAccess: true });
    expect(await crm.read(`/api/v1/learners/${learner.id}`)).toMatchObject(sale);
    expect(answers.map(({ body }) => body)).toEqual(Array(3).fill(learner));

    for (let count = 0; count < 2; count++) {
      const { body } = await crm.delete(`/api/v1/learners/${learner.id}/access`).expect(200);
      expect(body.hasAccess).toBe(false);
    }
    const events = await crm.waitForEvents(learner.id, 'access-ended', next);
    expect(events.map(getFact)).toEqual(['learner-registered', 'access-given', 'access-ended']);

    await eventually(async () => {
      // One call may have made the account, and another the grant.
      const entries = await admin.read(`/api/admin/audit?id=${learner.id}`);
      expect([entries[0], entries.at(-1)]).toMatchObject(
        ['DELETE /api/v1/learners/:id/access', 'POST /api/v1/enrolments'].map((route) => ({
          route,
          actor: { name: 'A CRM', isKey: true },
          user: { id: learner.id },
        })),
      );
    });
  });

  it('opens the course at once, and takes back only its own grant', async () => {
    const granted = await Client.learner(url);
    const buyer = await Client.learner(url);
    await buy(buyer);
    for (const { user } of [granted, buyer])
      await crm.put(`/api/v1/learners/${user.id}/access`).expect(200);
    expect(await hasAccess(granted)).toBe(true);

    const revoke = async ({ user }) =>
      (await crm.delete(`/api/v1/learners/${user.id}/access`)).body;
    expect([await revoke(granted), await revoke(buyer)]).toMatchObject([
      { hasAccess: false },
      { hasAccess: true },
    ]);
    await untilLockedOut(granted);
  });
});

// None of these is ever stored, so nothing is sent anywhere.
it.each([
  ['url', 'private address', { url: 'http://127.0.0.1/' }],
  ['url', 'private address', { url: 'http://2130706433/' }],
  ['url', 'private address', { url: 'http://[::ffff:127.0.0.1]/' }],
  ['url', 'Must be an http(s)', { url: 'ftp://127.0.0.1/' }],
  ['url', 'no password', { url: 'http://user:secret@127.0.0.1/' }],
  ['password', 'Is required', { format: 'xapi', username: 'key' }],
  ['username', 'only for a record store', { username: 'key' }],
  ['contentType', 'one of', { contentType: 'text/plain' }],
  [
    'contentType',
    'only application/json',
    { format: 'xapi', contentType: 'application/cloudevents+json' },
  ],
  ['username', 'key alone', { format: 'xapi', username: 'key:secret', password: 'secret' }],
  ['types', 'no xAPI statement', { format: 'xapi', types: ['academy.progress.xp-earned.v1'] }],
])("refuses a webhook's %s, saying %j (%#)", async (field, problem, changes) => {
  const webhook = { url: 'http://127.0.0.1/', paused: true, ...changes };
  const { body } = await admin.post('/api/admin/webhooks', webhook).expect(400);
  expect(body.fields[field]).toContain(problem);
});
