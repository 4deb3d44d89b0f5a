import { backlog, backUp, restoreBackup } from '@academy/infra';
import { readSettings } from '@academy/platform';
import {
  checkOut,
  Client,
  eventually,
  hasAccess,
  Integrator,
  readXpHistory,
  silentLog,
} from '@academy/testing';
import { FakeStripe } from '@academy/testing/fake-stripe';
import { AcademyProcess } from '@academy/testing/process';
import { scratchDatabase } from '@academy/testing/scratch-database';
import { decodeProtectedHeader, importJWK, jwtVerify } from 'jose';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { localPgBouncer } from '../../infra/local/pgbouncer';
import { academyWithClock } from '../support/academy-with-clock';
import { command } from '../support/command';
import { resumeRelay, stallRelay } from '../support/in-flight';
import { testReplicas, through } from '../support/own-cluster';
import { ownServers } from '../support/own-servers';
import { COURSE_DIR } from '../support/tiny-course';

// One academy grows through the three modes. Each test goes on from the one before.
// It reaches PostgreSQL through a PgBouncer with two server connections, where a deadlock would show.

const stripe = new FakeStripe();
const { folder, shutdown, start: startServer } = ownServers();
let pooler;
beforeAll(async () => {
  await stripe.start();
  shutdown.add(() => stripe.stop());
  const small = { default_pool_size: 2 };
  pooler = await startServer(await localPgBouncer(folder, process.env.TEST_DATABASE_URL, small));
});

const common = () => ({ ...stripe.settings(), COURSE_DIR, PORT: '0', RATE_LIMIT_FACTOR: '1000' });
const embedded = academyWithClock(() => ({ ...common(), DATABASE_URL: '' }));
embedded.clock.set(new Date().toISOString());

const first = join(folder, 'embedded.backup');
const second = join(folder, 'server.backup');
const kafka = () => ({
  KAFKA_BROKERS: process.env.TEST_KAFKA_BROKERS,
  REDIS_URL: process.env.TEST_REDIS_URL,
  CLUSTER_NAME: `test-${randomUUID()}`,
});
const grown = kafka();
let graduate, beginner, buyer, unpaid, apiKey, badge, feed, server;

async function newDatabase() {
  const database = await scratchDatabase();
  shutdown.add(() => database.drop());
  const pool = new pg.Pool({ connectionString: database.env.DATABASE_URL, max: 1 });
  shutdown.add(() => pool.end());
  const DATABASE_URL = new URL(new URL(database.env.DATABASE_URL).pathname, pooler.url).href;
  return { pool, env: { ...common(), DATABASE_URL, DATA_DIR: folder } };
}

async function start(env) {
  const running = new AcademyProcess(['start'], env, folder);
  shutdown.add(() => running.stop());
  return { url: await running.ready(), stop: () => running.stop() };
}

const caughtUp = (pool) => eventually(async () => expect(await backlog(pool)).toBe(0));
const getKeyPath = (jwt) => new URL(decodeProtectedHeader(jwt).kid).pathname;
const rewardedSections = async (academy) =>
  (await readXpHistory(through(academy, beginner))).filter(({ kind }) => kind === 'section').length;

/** With the cookies, the key and the badge that the embedded academy gave out. */
async function expectAllCarriedOver(academy, pool, sections) {
  await eventually(async () => expect(await rewardedSections(academy)).toBe(sections));
  await caughtUp(pool);
  expect(await rewardedSections(academy)).toBe(sections);

  const learner = through(academy, graduate);
  await learner.get('/api/modules/weighing').expect(200);
  await jwtVerify(badge, await importJWK(await learner.read(getKeyPath(badge))));
  const { text: newBadge } = await learner.get('/api/certificate/credential').expect(200);
  expect(getKeyPath(newBadge)).toBe(getKeyPath(badge));

  const events = await new Integrator(academy.url, apiKey).feed();
  expect(JSON.stringify(events.slice(0, feed.length))).toBe(JSON.stringify(feed));
  expect(new Set(events.map(({ id }) => id)).size).toBe(events.length);
}

it('backs up a running embedded academy, with an event in its outbox', async () => {
  const { url } = embedded;
  const integrator = await Integrator.create(await Client.admin(url));
  [graduate, beginner, buyer] = await Promise.all([1, 2, 3].map(() => Client.learner(url)));
  await stripe.deliver(url, stripe.pay((await checkOut(graduate)).paymentIntentId));
  await graduate.complete('counting', 'a', 'b');
  await graduate.takeQuiz('counting');
  await graduate.complete('weighing', 'a');
  unpaid = await checkOut(buyer);
  await eventually(async () => expect(await embedded.backlog()).toBe(0));
  ({ text: badge } = await graduate.get('/api/certificate/credential').expect(200));
  [feed, { apiKey }] = [await integrator.feed(), integrator];

  // So that only a restore can be what looks at an order again.
  await embedded.query("delete from payments.jobs where kind = 'watch-order'");
  await stallRelay(embedded);
  await beginner.complete('counting', 'a');
  await backUp(first, readSettings(embedded.env), silentLog);
  expect(await rewardedSections(embedded)).toBe(0);
});

it('restores it to PostgreSQL, and finds the payment that was made since', async () => {
  stripe.pay(unpaid.paymentIntentId);
  server = await newDatabase();
  expect(await command(['restore', first], server.env, folder)).toMatchObject({ code: 0 });

  const academy = await start(server.env);
  await expectAllCarriedOver(academy, server.pool, 1);
  await eventually(async () => expect(await hasAccess(through(academy, buyer))).toBe(true));

  await stallRelay(server.pool);
  await through(academy, beginner).complete('counting', 'b');
  await backUp(second, readSettings(server.env), silentLog);
  expect(await rewardedSections(academy)).toBe(1);
  await academy.stop();
  await resumeRelay(server.pool);
});

it('moves that server onto Kafka and Redis with its data as it is', async () => {
  const academy = await start({ ...server.env, ...grown });
  await expectAllCarriedOver(academy, server.pool, 2);
  await academy.stop();
});

it('refuses a database or topics that are in use', async () => {
  const restoring = (env) => restoreBackup(second, readSettings(env), silentLog);
  await expect(restoring(server.env)).rejects.toThrow(/is not empty.*Create a new database/);

  const { env, pool } = await newDatabase();
  await expect(restoring({ ...env, ...grown })).rejects.toThrow(
    /Kafka is not empty.*\.progress.*new CLUSTER_NAME/,
  );
  expect((await pool.query('select from pg_stat_user_tables')).rows).toEqual([]);
});

it('restores the server to a cluster, where a refund that was made since ends access', async () => {
  const { paymentIntentId } = unpaid;
  stripe.refund(paymentIntentId, stripe.intent(paymentIntentId).amount);
  const { pool, ...database } = await newDatabase();
  const env = { ...database.env, ...kafka() };
  await restoreBackup(second, readSettings(env), silentLog);

  const cluster = await testReplicas(folder, shutdown, { env });
  await cluster.start();
  await expectAllCarriedOver(cluster, pool, 2);
  await eventually(async () => expect(await hasAccess(through(cluster, buyer))).toBe(false));

  const late = await Client.learner(cluster.url);
  await late.complete('counting', 'a');
  await eventually(async () => expect((await late.stats()).currentStreak).toBeGreaterThan(0));
});
