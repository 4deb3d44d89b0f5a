import { isAnyCourseType, PUBLIC_EVENT_TYPES } from '@academy/contracts';
import { Client, eventually, FakeReceiver, Integrator } from '@academy/testing';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Webhook } from 'standardwebhooks';
import { freePort } from '../../infra/local/ports';
import { runExample } from '../support/doc-examples';
import { triggerPublicEvents } from '../support/trigger-public-events';
import { checkEvents, faultsInStatement } from '../support/outside-checks';
import { metric, ownCluster } from '../support/own-cluster';
import { deleteTopic } from '../support/topics';

const cluster = ownCluster({ admin: 2 }, { WEBHOOK_PRIVATE_NETWORKS: 'loopback' });
const receiver = new FakeReceiver();
const store = new FakeReceiver();
let admin, crm, secret, feed;

const addWebhook = async (body) => (await admin.post('/api/admin/webhooks', body).expect(201)).body;
const byLearner = (events) =>
  events.toSorted((one, other) => one.subject.localeCompare(other.subject));

/** As the guide says to: a repeat is skipped by its id. */
const firstCopies = (events) => [...new Map(events.map((event) => [event.id, event])).values()];

async function readTopic() {
  const { KAFKA_BROKERS, CLUSTER_NAME } = cluster.env;
  const options = ['-b', KAFKA_BROKERS, '-t', `${CLUSTER_NAME}.events`, '-C', '-e', '-J'];
  const { stdout } = await promisify(execFile)('kcat', options);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const published = () =>
  eventually(async () => expect((await admin.read('/api/admin/feed')).topic.behind).toBe(0));

beforeAll(async () => {
  for (const server of [receiver, store]) {
    await server.start();
    cluster.shutdown.add(() => server.stop());
  }
  admin = await Client.admin(cluster.url);
  crm = await Integrator.create(admin);
  await crm.waitForEvents(admin.user.id, 'learner-registered');
  ({ secret } = await addWebhook({ url: receiver.url }));
  await addWebhook({ url: store.url, format: 'xapi', username: 'key', password: 'secret' });

  const { learner } = await triggerPublicEvents(admin);
  for (const fact of ['certificate-reinstated', 'access-ended'])
    await crm.waitForEvents(learner.user.id, fact);
  await admin.delete(`/api/admin/users/${learner.user.id}`).expect(204);
  await crm.waitForEvents(learner.user.id, 'learner-erased');
  feed = await crm.feed();
});

it('the CloudEvents SDK takes an event of every type', async () => {
  const ofAnyCourse = await crm.feed({ type: PUBLIC_EVENT_TYPES.filter(isAnyCourseType).join() });
  const events = [...feed, ...ofAnyCourse];
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(PUBLIC_EVENT_TYPES));
  await checkEvents(crm, events);
});

it('kcat reads the same events from the topic, keyed by learner and in order', async () => {
  await published();
  const messages = await readTopic();
  const events = messages.map(({ payload }) => JSON.parse(payload));

  expect(byLearner(firstCopies(events))).toEqual(byLearner(feed));
  expect(messages.map(({ key, headers }) => [key, headers])).toEqual(
    events.map(({ subject }) => [subject, ['content-type', 'application/cloudevents+json']]),
  );
});

it('an admin can fill the topic again', async () => {
  const before = (await readTopic()).length;
  await admin.post('/api/admin/feed/republish').expect(204);
  await published();
  expect((await readTopic()).length).toBeGreaterThanOrEqual(before + feed.length);
});

it('standardwebhooks verifies each delivery, which two replicas made once and in order', async () => {
  await eventually(() => expect(receiver.taken).toEqual(feed.slice(1)));
  const verified = receiver.requests.map(({ body, headers }) =>
    new Webhook(secret).verify(body, headers),
  );
  expect(verified).toEqual(feed.slice(1));
});

it("Learning Locker's validator takes each xAPI statement", async () => {
  await eventually(() => expect(store.taken).toHaveLength(9));
  expect(store.taken.flatMap(faultsInStatement)).toEqual([]);
});

describe.each(['mts', 'py'])("the guide's examples in .%s", (extension) => {
  function run(name, env) {
    const example = runExample(`${name}.${extension}`, env);
    cluster.shutdown.add(() => example.stop());
    return example;
  }

  it('follow the feed', async () => {
    const example = run('follow', { ACADEMY: cluster.url, KEY: crm.apiKey.key });
    await eventually(() =>
      expect(example.output).toBe(feed.map(({ id, type }) => `${id} ${type}\n`).join('')),
    );
  });

  it('verify a delivery, and refuse one with another secret', async () => {
    const PORT = String(await freePort());
    const [right, wrong] = await Promise.all(
      [1, 2].map(() => addWebhook({ url: `http://127.0.0.1:${PORT}`, paused: true })),
    );
    const example = run('receive', { PORT, SECRET: right.secret });
    const test = async ({ id }) => (await admin.post(`/api/admin/webhooks/${id}/test`)).body.status;

    await eventually(async () => expect(await test(right)).toBe(204));
    expect(await test(wrong)).toBe(400);
    await eventually(() =>
      expect(example.output).toContain('Verified academy.admin.webhook-tested.v1'),
    );
  });
});

it('a reader sees each event once and in order while both replicas write', async () => {
  const { id: moduleId } = await admin.createModule();
  let { next } = await crm.page({ after: 'now' });
  const working = Promise.all(
    Array.from({ length: 20 }, async () => {
      const learner = await Client.learner(cluster.url);
      for (const sectionId of ['a', 'b', 'c', 'd']) await learner.complete(moduleId, sectionId);
      return learner.user.id;
    }),
  );

  const seen = [];
  const listSectionIds = (events) => events.map(({ data }) => data.sectionId).filter(Boolean);
  while (listSectionIds(seen).length < 80) {
    const page = await crm.page({ after: next, limit: 7, wait: 30 });
    seen.push(...page.events);
    ({ next } = page);
  }

  expect(seen).toEqual((await crm.feed()).slice(feed.length, feed.length + seen.length));
  for (const id of await working) {
    expect(listSectionIds(seen.filter(({ subject }) => subject === id))).toEqual([
      'a',
      'b',
      'c',
      'd',
    ]);
  }
});

it('a topic that Kafka has lost is filled anew, in order', async () => {
  await published();
  await deleteTopic(cluster.env, 'events');
  const { user } = await Client.learner(cluster.url);
  await crm.waitForEvents(user.id, 'learner-registered');

  await eventually(async () => {
    const events = (await readTopic()).map(({ payload }) => JSON.parse(payload));
    expect(byLearner(firstCopies(events))).toEqual(byLearner(await crm.feed()));
  }, 90_000);
});

it('a delivery that was refused outlasts the death of both replicas, and shows in the metrics', async () => {
  const failing = () => metric(cluster.of('admin')[0], 'academy_failing_webhooks');
  expect(await failing()).toBe(0);
  receiver.answer = () => 500;
  const { user } = await Client.learner(cluster.url);
  await eventually(async () => expect(await failing()).toBe(1));

  const programs = cluster.of('admin').map(({ program }) => program);
  await Promise.all(programs.map((program) => program.stop('SIGKILL')));
  receiver.answer = () => 204;
  await programs[0].start();
  await eventually(
    () => expect(receiver.taken.map(({ subject }) => subject)).toContain(user.id),
    60_000,
  );
});
