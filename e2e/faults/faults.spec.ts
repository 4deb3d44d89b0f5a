import { backlog } from '@academy/infra';
import { connect, readSettings } from '@academy/platform';
import {
  Client,
  eventually,
  removeFolder,
  silentLog,
  temporaryFolder,
  TEST_SETTINGS,
} from '@academy/testing';
import { FakeStripe } from '@academy/testing/fake-stripe';
import { AcademyProcess } from '@academy/testing/process';
import { chmodSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { untilHealthy } from '../../infra/local/replicas';
import { localServers } from '../../infra/local/servers';
import { Shutdown } from '../../infra/src/shutdown';
import { metric, testReplicas } from '../support/own-cluster';
import { projectedRows } from '../support/tables';
import { COURSE_DIR } from '../support/tiny-course';
import { check } from './checker';
import { listFaults, inSeededOrder, KAFKA_DOWN, STRAY_MESSAGES } from './faults';
import { checkDelivered, readExpectedEvents } from './feed-checker';
import { History } from './history';
import { Integrators } from './integrators';
import { createProducts } from './products';
import { checkSales } from './sales-checker';
import { Shoppers } from './shoppers';
import { startRecorder } from './consumption-recorder';
import { Workload } from './workload';

const seed = Number(process.env.SEED ?? 20261225);
const learners = Number(process.env.LEARNERS ?? 200);
const rounds = Number(process.env.ROUNDS ?? 1);

const say = (line) => process.stdout.write(`${line}\n`);
const folder = temporaryFolder();
const shutdown = new Shutdown();
const stripe = new FakeStripe();
let servers, replicas, pool, recorder, faults, integrators, products;

beforeAll(async () => {
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o755);
  if (process.env.KEEP_LOGS) say(`Logs are in ${folder}`);
  else shutdown.add(() => removeFolder(folder));

  servers = await localServers(folder, shutdown);
  await stripe.start();
  shutdown.add(() => stripe.stop());
  const env = {
    ...TEST_SETTINGS,
    ...servers.env,
    ...stripe.settings(),
    COURSE_DIR,
    WEBHOOK_PRIVATE_NETWORKS: 'loopback',
  };
  const counts = { gateway: 2, progress: 2, payments: 2, admin: 2 };
  replicas = await testReplicas(folder, shutdown, { counts, env });

  // The academy comes up first, and has to wait for everything that it depends on.
  const starting = replicas.start();
  for (const { monitorUrl } of replicas.all)
    await eventually(() => fetch(`${monitorUrl}/health/live`), 120_000);
  await Promise.all([servers.start(), starting]);

  const connections = await connect(readSettings(servers.env), silentLog);
  shutdown.add(() => connections.close());
  ({ pool } = connections);
  recorder = await startRecorder(pool, servers.env, shutdown);
  faults = listFaults({ servers, replicas, pool });

  const urls = replicas.of('gateway').map(({ url }) => url);
  const admin = await Client.admin(replicas.url);
  integrators = new Integrators(urls);
  await integrators.start(admin);
  shutdown.add(() => integrators.stop());
  products = await createProducts(
    admin,
    urls.map((url) => new Client(url)),
  );
});
afterAll(() => shutdown.run());

function caughtUp() {
  return eventually(async () => {
    // In the order in which an event passes them, and thrice, as handlers make events too.
    for (let pass = 0; pass < 3; pass++) {
      expect(await backlog(pool)).toBe(0);
      for (const service of ['progress', 'accounts'])
        expect(await metric(replicas.of(service)[0], 'academy_consumer_lag_events')).toBe(0);
      expect(await recorder.countPending()).toBe(0);
    }
    expect(await backlog(pool)).toBe(0);
  }, 60_000);
}

/** Runs people through these faults, one after another, and waits for the cluster to catch up. */
async function run(options, schedule) {
  const history = new History(replicas.of('gateway').map(({ url }) => url));
  const workload = new Workload(history, { seed, ...options });
  const admin = await Client.admin(replicas.url);
  const shoppers = new Shoppers(history, stripe, admin, { seed, products, ...options });
  await workload.prepare(admin);
  const working = Promise.all([workload.run(), shoppers.run()]);
  await eventually(
    async () =>
      expect(
        history.count(({ kind, outcome }) => kind === 'section' && outcome === 'done'),
      ).toBeGreaterThan(10),
    120_000,
  );
  await sleep(1000);

  for (const name of schedule) {
    history.fault = name;
    await faults[name]();
    history.fault = 'none';
    const during = (outcome) =>
      history.count((call) => call.fault === name && call.outcome === outcome);
    say(
      `${name}: ${during('done')} done, ${during('failed')} failed, ${during('unknown')} unknown`,
    );
    await sleep(2000);
  }

  const healedAt = performance.now();
  workload.stop();
  shoppers.stop();
  await working;
  await caughtUp();
  const seconds = (performance.now() - healedAt) / 1000;
  say(
    `${history.calls.length} calls in all. Lag was zero ${seconds.toFixed(1)} s after the last fault.`,
  );
  await untilHealthy(replicas.all);
  await shoppers.settle();
  await caughtUp();
  return { workload, shoppers, history, seconds };
}

let result;

describe(`${learners} learners and a stream of buyers, with seed ${seed}`, () => {
  beforeAll(async () => {
    const schedule = Array.from({ length: rounds }, (_, round) =>
      inSeededOrder(Object.keys(faults), seed + round),
    );
    result = await run({ name: 'learner', learners, rounds, buyersAtOnce: 8 }, schedule.flat());
  });

  it('met faults that really cut calls off', () => {
    const cutOff = ({ outcome, status }) => outcome === 'unknown' && status === undefined;
    expect(result.history.count(cutOff)).toBeGreaterThan(0);
    expect(
      result.history.count(({ kind, outcome }) => kind === 'submit' && outcome === 'done'),
    ).toBeGreaterThan(learners / 2);
  });

  it('lost nothing, repeated nothing, gave the XP that was earned, and had every event consumed in order', async () => {
    expect(await check(result.workload, pool, replicas.url)).toEqual([]);
  });

  it('gave each course once for each payment, and never refunded more than was paid', async () => {
    const { buyers } = result.shoppers;
    say(`${buyers.length} buyers paid, and Stripe made ${stripe.refunds.length} refunds.`);
    const purchases = buyers.flatMap((buyer) => buyer.purchases);
    expect(purchases.filter(({ news }) => news.length === 0)).not.toEqual([]);
    expect(purchases.filter(({ courses }) => courses.length > 1)).not.toEqual([]);
    expect(purchases.length).toBeGreaterThan(buyers.length);
    expect(stripe.refunds).not.toEqual([]);
    expect(await checkSales(result.shoppers, pool, replicas.url)).toEqual([]);
  });

  it('gave a reader of the feed exactly the events in the logs, once and in order', async () => {
    const logs = await readExpectedEvents(pool);
    await eventually(() => expect(checkDelivered(integrators.read, logs)).toEqual([]));

    const [first, second, ...rest] = integrators.read
      .filter(({ type }) => type.includes('.progress.'))
      .filter(({ subject }, _, [{ subject: one }]) => subject === one);
    const others = integrators.read.filter((event) => ![first, second, ...rest].includes(event));
    for (const spoilt of [[second], [first, first, second], [second, first]]) {
      expect(checkDelivered([...others, ...spoilt, ...rest], logs)).toHaveLength(1);
    }
  });

  it('gave a flaky webhook the same, at least once', async () => {
    const { receiver, webhook, retry } = integrators;
    // Tries that this busy process left unanswered may have their next turn minutes from now.
    await retry();
    await eventually(
      async () => expect((await webhook()).counts).toEqual({ waiting: 0, retrying: 0, failed: 0 }),
      90_000,
    );
    const events = [...new Map(receiver.taken.map((event) => [event.id, event])).values()];
    const refused = receiver.requests.length - receiver.taken.length;
    say(
      `The webhook took ${events.length} events, ${receiver.taken.length - events.length} again, and refused ${refused} tries.`,
    );

    expect(refused).toBeGreaterThan(0);
    expect(checkDelivered(events, await readExpectedEvents(pool))).toEqual([]);
  });

  it.each([KAFKA_DOWN, 'Redis is killed', 'Redis is emptied'])(
    'saved all their progress while %s',
    (fault) => {
      const saves = result.history.calls.filter(
        (call) => call.fault === fault && call.kind === 'section',
      );
      expect([...new Set(saves.map(({ outcome }) => outcome))]).toEqual(['done']);
    },
  );

  it('left no lag after 60 s, with no manual step', () => {
    expect(result.seconds).toBeLessThan(60);
  });

  it('left projections that a rebuild gives again', async () => {
    const live = await projectedRows(pool);
    expect(await new AcademyProcess(['rebuild'], servers.env, folder).exited).toBe(0);
    expect(await projectedRows(pool)).toEqual(live);
  });
});

describe('the checker fails', () => {
  let workload;

  it('when deduplication is broken', async () => {
    await pool.query('alter table progress.inbox drop constraint inbox_id_key');
    await pool.query('alter table recorder.inbox drop constraint inbox_id_key');
    ({ workload } = await run({ name: 'second', learners: 20, rounds: 1, buyersAtOnce: 0 }, [
      STRAY_MESSAGES,
    ]));

    const problems = await check(workload, pool, replicas.url);
    say(`As it should, it reports:\n  ${problems.join('\n  ')}`);
    expect(problems).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^recorder consumed learning-/),
        expect.stringMatching(/^progress consumed learning-/),
      ]),
    );
  });

  it('when a payment gave no access, or a refund is not in the books', async () => {
    const [lost, refunded] = result.shoppers.buyers
      .filter(({ purchases }) => purchases.length === 1)
      .map((buyer) => ({ ...buyer, ...buyer.purchases[0] }))
      .filter(({ paymentIntentId }) => stripe.refunded(paymentIntentId) === 0);
    await pool.query('delete from payments.events where stream = $1', [`access-${lost.id}`]);
    stripe.refund(refunded.paymentIntentId, 100);

    expect(await checkSales(result.shoppers, pool, replicas.url)).toEqual(
      expect.arrayContaining([
        `${lost.email}: what gave the ${lost.courses[0].name} course is [], not [${lost.orderId}]`,
        `${refunded.email}: the refunded amount is 0, not 100`,
      ]),
    );
  });

  it('when an acknowledged write is lost', async () => {
    const { user } = workload.history.calls.find(
      ({ kind, outcome }) => kind === 'section' && outcome === 'done',
    );
    await pool.query(
      "delete from progress.events where key = $1 and type like '%section-completed%'",
      [user.id],
    );
    await pool.query('delete from progress.module_progress where learner_id = $1', [user.id]);
    await pool.query('update progress.scores set xp = xp - 20 where learner_id = $1', [user.id]);

    expect(await check(workload, pool, replicas.url)).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/section-completed .* 0 times, not 1 to 1/),
        expect.stringContaining('has lost'),
        expect.stringContaining(' XP, not '),
      ]),
    );
  });
});
