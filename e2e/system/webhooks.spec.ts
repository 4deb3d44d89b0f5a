import { DAY, HOUR, MINUTE, SECOND } from '@academy/platform';
import { Client, eventually, getFact, FakeReceiver } from '@academy/testing';
import { HTTP } from 'cloudevents';
import { Webhook } from 'standardwebhooks';
import { academyWithClock } from '../support/academy-with-clock';

const academy = academyWithClock({ WEBHOOK_PRIVATE_NETWORKS: '127.0.0.1' });
// A verifier takes only timestamps that are close to its own clock.
const resetClock = () => academy.clock.set(new Date().toISOString());
resetClock();

const SECTIONS = ['academy.progress.section-completed.v1'];
const made = [];
let admin, moduleId, ana, ben;

/** A receiver, with a webhook for completed sections. */
async function hook(answer, options = {}) {
  const receiver = Object.assign(await new FakeReceiver().start(), answer && { answer });
  const { body } = await admin
    .post('/api/admin/webhooks', { url: `${receiver.url}/in?token=1`, types: SECTIONS, ...options })
    .expect(201);
  const path = `/api/admin/webhooks/${body.id}`;
  const it = Object.assign(receiver, {
    path,
    secret: body.secret,
    log: (query = '') => admin.read(`${path}/deliveries${query}`),
    until: (state) => eventually(async () => expect(await admin.read(path)).toMatchObject(state)),
    untilTaken: (...lines) => eventually(() => expect(receiver.taken.map(toLine)).toEqual(lines)),
    /** The oldest delivery, once it has been tried this often. */
    afterTry: (count) =>
      eventually(async () => {
        const oldest = (await it.log()).at(-1);
        expect(oldest.attempts).toHaveLength(count);
        return oldest;
      }),
  });
  made.push(it);
  return it;
}

const toLine = ({ subject, data }) =>
  `${subject === ana.user.id ? 'ana' : 'ben'} ${data.sectionId}`;
const verify = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);
const getWaitMs = ({ nextTryAt }) => Date.parse(nextTryAt) - academy.clock.now().getTime();

async function takeAnother(receiver) {
  academy.clock.advance(SECOND);
  await ben.complete(moduleId, 'a');
  await receiver.until({ lastSuccessAt: academy.clock.now().toISOString() });
}

/** Lets the oldest delivery fail on its whole schedule. */
async function throughAllRetries(receiver, between = () => undefined) {
  for (let count = 1; count <= 10; count++) {
    const { nextTryAt } = await receiver.afterTry(count);
    await between(count);
    academy.clock.set(nextTryAt);
  }
  return receiver.afterTry(11);
}

beforeAll(async () => {
  admin = await Client.admin(academy.url);
  moduleId = (await admin.createModule()).id;
});
beforeEach(async () => {
  resetClock();
  [ana, ben] = [await Client.learner(academy.url), await Client.learner(academy.url)];
  await eventually(async () => expect(await academy.backlog()).toBe(0));
});
afterEach(async () => {
  for (const receiver of made.splice(0)) {
    await admin.delete(receiver.path).expect(204);
    await receiver.stop();
  }
});

it('signs and sends the types that it asked for, in order, from when it was made', async () => {
  const some = await hook();
  const all = await hook(undefined, { types: [] });
  await ana.complete(moduleId, 'a', 'b', 'c');
  await some.untilTaken('ana a', 'ana b', 'ana c');
  await eventually(() => expect(all.taken.map(getFact)).toContain('xp-earned'));
  expect(all.taken.map(getFact)).not.toContain('learner-registered');

  const [first] = some.requests;
  expect(verify(some.secret, first)).toEqual(all.taken[0]);
  expect(first.headers['webhook-id']).toBe(first.event.id);
  expect(first.url.search).toBe('?token=1');
  expect(() => verify(all.secret, first)).toThrow('No matching signature');
  expect(JSON.stringify(await admin.read('/api/admin/webhooks'))).not.toContain('whsec_');
});

describe('a receiver that uses the CloudEvents SDK', () => {
  const contentType = 'application/cloudevents+json';
  const isCloudEvent = ({ headers, body }) => HTTP.isEvent({ headers, body });

  it('reads and verifies every event of a webhook that has its content type', async () => {
    const receiver = await hook(undefined, { types: [], contentType });
    await admin.post(`${receiver.path}/test`).expect(200);
    await ana.complete(moduleId, 'a');
    await eventually(() => expect(receiver.taken.map(getFact)).toContain('xp-earned'));

    for (const { headers, body } of receiver.requests) {
      const event = HTTP.toEvent({ headers, body });
      expect(event.validate()).toBe(true);
      expect(event).toMatchObject(verify(receiver.secret, { headers, body }));
    }
  });

  it('gets at once what it had refused as application/json, when the type is changed', async () => {
    const receiver = await hook((request) => (isCloudEvent(request) ? 204 : 415));
    await ana.complete(moduleId, 'a');
    await receiver.afterTry(1);

    await admin.patch(receiver.path, { contentType }).expect(200);
    await receiver.untilTaken('ana a');
    const types = receiver.requests.map(({ headers }) => headers['content-type']);
    expect(types).toEqual(['application/json', contentType]);

    await admin.patch(receiver.path, { description: 'CRM' }).expect(200);
    expect(await admin.read(receiver.path)).toMatchObject({ contentType });
  });
});

it('holds back only the later events of the learner whose event was refused', async () => {
  const receiver = await hook(({ event }) => (toLine(event) === 'ana a' ? 500 : 200));
  await ana.complete(moduleId, 'a', 'b');
  await ben.complete(moduleId, 'a', 'b');
  await receiver.untilTaken('ben a', 'ben b');
  await receiver.until({ counts: { waiting: 2, retrying: 1, failed: 0 } });

  const refused = await receiver.afterTry(1);
  expect(refused.attempts).toMatchObject([
    { status: 500, problem: 'It answered 500 Internal Server Error' },
  ]);
  expect(getWaitMs(refused)).toBeGreaterThanOrEqual(5 * SECOND);
  expect(getWaitMs(refused)).toBeLessThanOrEqual(5.5 * SECOND);

  receiver.answer = () => 200;
  academy.clock.advance(6 * SECOND);
  await receiver.untilTaken('ben a', 'ben b', 'ana a', 'ana b');
  const tries = receiver.requests.filter(({ event }) => event.id === refused.event.id);
  expect(tries.map(({ headers }) => headers['webhook-id'])).toEqual([
    refused.event.id,
    refused.event.id,
  ]);
  expect(tries[1].headers['webhook-timestamp'] - tries[0].headers['webhook-timestamp']).toBe(6);
});

it('is not delayed by another that never answers', async () => {
  const dead = await hook(() => 'hang');
  const alive = await hook();
  await ana.complete(moduleId, 'a');
  await eventually(() => expect(dead.requests).toHaveLength(1));
  await ana.complete(moduleId, 'b', 'c');
  await alive.untilTaken('ana a', 'ana b', 'ana c');
  expect((await dead.log()).flatMap(({ attempts }) => attempts)).toEqual([]);
});

it('follows no redirect', async () => {
  const elsewhere = await hook(undefined, { paused: true });
  const receiver = await hook(() => ({ status: 307, headers: { location: elsewhere.url } }));
  await ana.complete(moduleId, 'a');
  expect((await receiver.afterTry(1)).attempts[0].problem).toContain('redirects are not followed');
  expect(elsewhere.requests).toEqual([]);
});

it('rests as a whole for as long as Retry-After asks', async () => {
  const receiver = await hook(() => ({ status: 429, headers: { 'retry-after': '120' } }));
  const control = await hook();
  await ana.complete(moduleId, 'a');
  expect(getWaitMs(await receiver.afterTry(1))).toBe(2 * MINUTE);

  receiver.answer = () => 200;
  await ben.complete(moduleId, 'a', 'b');
  await control.untilTaken('ana a', 'ben a', 'ben b');
  expect(receiver.requests).toHaveLength(1);
  academy.clock.advance(2 * MINUTE);
  await eventually(() => expect(receiver.taken).toHaveLength(3));
});

it('is paused by a 410, and has lost nothing when it is resumed', async () => {
  const receiver = await hook(() => 410);
  await ana.complete(moduleId, 'a');
  await receiver.until({ paused: true, pauseReason: 'gone' });
  await ana.complete(moduleId, 'b');
  await receiver.until({ counts: { waiting: 2 } });

  receiver.answer = () => 200;
  await admin.patch(receiver.path, { paused: false }).expect(200);
  await receiver.untilTaken('ana a', 'ana b');
});

it('is paused if it has stopped taking anything by the last try, and gives nothing up', async () => {
  const receiver = await hook(({ event }) => (toLine(event) === 'ana a' ? 'cut' : 200));
  const startedAt = academy.clock.now();
  await ana.complete(moduleId, 'a', 'b');
  const last = await throughAllRetries(receiver, (count) => count === 1 && takeAnother(receiver));
  expect(last.attempts[10]).toMatchObject({
    status: null,
    problem: 'The connection was cut',
  });
  expect(academy.clock.now() - startedAt).toBeGreaterThan(3 * DAY);
  await receiver.until({ pauseReason: 'failing', counts: { waiting: 2, failed: 0 } });

  receiver.answer = () => 200;
  await admin.patch(receiver.path, { paused: false }).expect(200);
  await receiver.untilTaken('ben a', 'ana a', 'ana b');
});

it('gives up on one event that alone is refused for three days, and can replay it', async () => {
  const receiver = await hook(({ event }) => (toLine(event) === 'ana a' ? 422 : 200));
  await ana.complete(moduleId, 'a', 'b');
  const failed = await throughAllRetries(receiver, async (count) => {
    if (count === 10) await takeAnother(receiver);
  });
  await receiver.untilTaken('ben a', 'ana b');
  await receiver.until({ paused: false, counts: { waiting: 0, failed: 1 } });
  expect(await receiver.log('?state=failed')).toEqual([failed]);

  receiver.answer = () => 200;
  await admin.post(`${receiver.path}/deliveries/${failed.id}/replay`).expect(204);
  await receiver.untilTaken('ben a', 'ana b', 'ana a');
  await receiver.until({ counts: { waiting: 0, failed: 0 } });
});

it('tries at once when told to', async () => {
  const receiver = await hook(() => 503);
  await ana.complete(moduleId, 'a');
  await receiver.afterTry(1);
  receiver.answer = () => 200;
  await admin.post(`${receiver.path}/retry`).expect(200);
  await receiver.untilTaken('ana a');
});

it('replays from a date, in order, even what came before it was made', async () => {
  academy.clock.advance(10 * DAY);
  await ana.complete(moduleId, 'a');
  academy.clock.advance(HOUR);
  const since = academy.clock.now().toISOString();
  await ana.complete(moduleId, 'b');
  await eventually(async () => expect(await academy.backlog()).toBe(0));

  const receiver = await hook(() => 500);
  await ana.complete(moduleId, 'c');
  await receiver.afterTry(1);
  receiver.answer = () => 200;
  await admin.post(`${receiver.path}/replay`, { since }).expect(200);
  await receiver.untilTaken('ana b', 'ana c');
});

it('signs with both secrets for a day after a rotation', async () => {
  const receiver = await hook();
  const test = async () => {
    const { body } = await admin.post(`${receiver.path}/test`).expect(200);
    expect(body).toMatchObject({ status: 204, problem: null });
    return receiver.requests.at(-1);
  };
  academy.clock.advance(MINUTE - DAY);
  const { secret } = (await admin.post(`${receiver.path}/secret`).expect(200)).body;

  academy.clock.advance(DAY - MINUTE);
  const during = await test();
  for (const each of [receiver.secret, secret])
    expect(getFact(verify(each, during))).toBe('webhook-tested');

  academy.clock.advance(MINUTE);
  const after = await test();
  expect(verify(secret, after)).toEqual(after.event);
  expect(() => verify(receiver.secret, after)).toThrow('No matching signature');
});

it('stops trying a type that it no longer wants', async () => {
  const receiver = await hook(({ event }) => (SECTIONS.includes(event.type) ? 500 : 200), {
    types: [],
  });
  await ana.complete(moduleId, 'a');
  await receiver.afterTry(1);
  await admin.patch(receiver.path, { types: ['academy.progress.xp-earned.v1'] }).expect(200);
  await eventually(() => expect(receiver.taken.map(getFact)).toEqual(['xp-earned', 'xp-earned']));
});

it('keeps what was delivered in its log for 30 days', async () => {
  const receiver = await hook();
  for (const [sectionId, days] of [
    ['a', 2],
    ['b', 29],
  ]) {
    await ana.complete(moduleId, sectionId);
    await receiver.until({ lastSuccessAt: academy.clock.now().toISOString() });
    academy.clock.advance(days * DAY);
  }
  await eventually(async () =>
    expect((await receiver.log()).map(({ event }) => toLine(event))).toEqual(['ana b']),
  );
});

it('lets only one of two changes from the same version through', async () => {
  const { path } = await hook();
  const { version } = await admin.read(path);
  const answers = await Promise.all(
    ['One', 'Two'].map((description) => admin.patch(path, { description, version })),
  );

  const [won, lost] = answers.toSorted((a, b) => a.status - b.status);
  expect([won.status, lost.status, lost.body.code]).toEqual([200, 409, 'stale_version']);
  expect(await admin.read(path)).toMatchObject({
    description: won.body.description,
    version: version + 1,
  });
});
