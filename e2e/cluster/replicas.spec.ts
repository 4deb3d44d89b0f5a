import { CACHE_MS } from '@academy/platform';
import {
  ask,
  buy,
  checkOut,
  Client,
  eventually,
  newBundle,
  newCoupon,
  newEmail,
  newPricedCourse,
  openLiveStream,
  PASSWORD,
  payInSandbox,
  sampleSections,
} from '@academy/testing';
import { addAuthenticator, afterPassword, codeAt } from '@academy/testing/two-step';
import { untilHealthy } from '../../infra/local/replicas';
import { metric, ownCluster, through } from '../support/own-cluster';
import { PAID_MODULE } from '../support/tiny-course';

const cluster = ownCluster({ gateway: 2, accounts: 2, catalogue: 2, progress: 2, payments: 2 });
const gateways = () => cluster.of('gateway');
const atEach = (client, count = 2) =>
  Array.from({ length: count }, (_, index) => through(gateways()[index % 2], client));
const statuses = async (requests) =>
  (await Promise.all(requests)).map(({ status }) => status).sort();
const reachable = (service, count) =>
  eventually(async () => {
    for (const gateway of gateways())
      expect(await metric(gateway, `academy_replicas{service="${service}"}`)).toBe(count);
  });
let admin, learner, moduleId;

beforeEach(async () => {
  [admin, learner] = [await Client.admin(cluster.url), await Client.learner(cluster.url)];
  moduleId = (await admin.createModule()).id;
  for (const client of atEach(learner)) await eventually(() => client.complete(moduleId, 'a'));
});

it('replicas that start together migrate, make the admin and load the course once', async () => {
  expect(await cluster.query("select from accounts.standings where role = 'admin'")).toHaveLength(
    1,
  );
  expect(
    await cluster.query("select from catalogue.events where stream = 'module-counting'"),
  ).toHaveLength(1);
});

describe('races between replicas', () => {
  it('starts no attempt past the limit while the last one is submitted', async () => {
    await admin.editModule(moduleId, { quiz: { maxAttempts: 1 } });
    for (const client of atEach(learner)) {
      await eventually(async () =>
        expect((await client.read(`/api/modules/${moduleId}`)).version).toBe(2),
      );
    }
    await learner.complete(moduleId, 'b', 'c', 'd');
    const startAtEach = () =>
      atEach(learner, 6).map((client) => client.post(`/api/modules/${moduleId}/quiz-attempts`));

    const [{ body }] = await Promise.all(startAtEach());
    await learner.answer(body.id, 'q0', 1);
    await Promise.all([learner.post(`/api/quiz-attempts/${body.id}/submit`), ...startAtEach()]);

    const path = `/api/admin/courses/main/learners/${learner.user.id}/quiz-attempts`;
    expect(await admin.read(path)).toMatchObject([{ used: 1, left: 0 }]);
  });

  it('a section that is completed 20 times at once is recorded once, and none is lost', async () => {
    await Promise.all(
      atEach(learner, 60).map((client, index) => client.complete(moduleId, 'bcd'[index % 3])),
    );
    const events = await cluster.query(
      'select version from progress.events where stream = $1 order by 1',
      [`learning-${learner.user.id}-${moduleId}`],
    );
    expect(events.map(({ version }) => version)).toEqual([1, 2, 3, 4]);
  });

  it('an answer that races the submit is either graded or refused', async () => {
    await learner.complete(moduleId, 'b', 'c', 'd');
    for (let round = 0; round < 10; round++) {
      const [one, other] = atEach(learner);
      const { id } = await one.startQuiz(moduleId);
      await one.answer(id, 'q0', 0);
      const [graded, late] = await Promise.all([
        one.post(`/api/quiz-attempts/${id}/submit`),
        other.put(`/api/quiz-attempts/${id}/answers/q1`, { option: 1 }),
      ]);
      expect([
        [200, 50],
        [409, 25],
      ]).toContainEqual([late.status, graded.body.score]);
    }
  });

  it('one address makes one account', async () => {
    const registration = { email: newEmail(), password: PASSWORD, firstName: 'Ana' };
    const tries = atEach(new Client(''), 8).map((client) =>
      client.post('/api/auth/register', registration),
    );
    expect(await statuses(tries)).toEqual([201, ...Array(7).fill(409)]);
  });

  it('Buy in eight tabs makes one order', async () => {
    const checkouts = await Promise.all(atEach(learner, 8).map((client) => checkOut(client)));
    expect(new Set(checkouts.map(({ paymentIntentId }) => paymentIntentId)).size).toBe(1);
  });

  it('of a bundle and one of its courses that are bought at once, only one can be paid', async () => {
    const course = await newPricedCourse(admin);
    const bundle = await newBundle(admin, 'main', course.id);
    const tabs = atEach(learner);
    for (const tab of tabs) await eventually(() => tab.get(course.lesson).expect(403));

    const answers = await Promise.all(
      [bundle.id, course.productId].map((productId, index) =>
        tabs[index].post('/api/create-payment-intent', { productId }),
      ),
    );
    for (const { body } of answers.filter(({ ok }) => !ok))
      expect(body.code).toBe('checkout_changed');
    await Promise.all(answers.map(({ ok, body }, index) => ok && payInSandbox(tabs[index], body)));

    const { orders, entitlements } = await learner.read('/api/billing');
    expect(orders).toMatchObject([{ status: 'paid', refundPending: 0 }]);
    expect(entitlements.map(({ courseId }) => courseId).sort()).toEqual(
      orders[0].courseIds.toSorted(),
    );
  });

  it('a coupon for one lets one in', async () => {
    const couponCode = await newCoupon(admin, { percentOff: 100, maxUses: 1 });
    const rivals = await Promise.all([0, 1, 2, 3].map(() => Client.learner(cluster.url)));
    const tries = rivals.map((rival, index) =>
      atEach(rival)[index % 2].post('/api/create-payment-intent', { couponCode }),
    );
    expect(await statuses(tries)).toEqual([200, 400, 400, 400]);
  });

  it('two admins who demote themselves at once leave one', async () => {
    const role = (client) => `/api/admin/users/${client.user.id}/role`;
    for (let round = 0; round < 5; round++) {
      await admin.put(role(learner), { role: 'admin' }).expect(200);
      const [first, second] = await Promise.all(
        [admin, learner].map((each) => each.put(role(each), { role: 'learner' })),
      );
      expect([first.status, second.status].sort()).toEqual([200, 409]);

      if (!first.ok) continue;
      await learner.put(role(admin), { role: 'admin' }).expect(200);
      await admin.put(role(learner), { role: 'learner' }).expect(200);
    }
  });
});

describe('what happens at one gateway is known at the other', () => {
  it('a sign-out, well before a cached sign-in would have run out', async () => {
    const [one, other] = atEach(learner);
    const page = await openLiveStream(other);
    await one.get('/api/logout');
    await page.ended;
    await other.get('/api/auth/user').expect(401);
  });

  it('a code that is spent, a device that is signed out, and a staff role that is taken', async () => {
    const [one, other] = atEach(learner);
    const role = `/api/admin/users/${learner.user.id}/staff-roles/support`;
    // Only a notice can beat this deadline, as the cache would hold for twice as long.
    const soon = (check) => eventually(check, CACHE_MS / 2);
    await admin.put(role).expect(204);
    const { secret, recoveryCodes } = await addAuthenticator(one, new Date());

    const devices = [];
    // The app's present code was spent on the set-up.
    for (const code of [codeAt(secret, Date.now() + 30_000), recoveryCodes[0]]) {
      const browsers = await Promise.all(
        gateways().map(({ url }) => afterPassword(url, learner.user.email)),
      );
      const answers = await Promise.all(
        browsers.map((browser) => browser.post('/api/auth/second-step', { code })),
      );
      expect(await statuses(answers)).toEqual([200, 400]);
      const [cookie] = answers
        .find(({ ok }) => ok)
        .get('Set-Cookie')[0]
        .split(';');
      devices.push(Object.assign(new Client(other.url), { cookie }));
    }

    const [lost, kept] = devices;
    const [{ id }] = await lost.read('/api/profile/devices');
    await one.delete(`/api/profile/devices/${id}`).expect(204);
    await soon(() => lost.get('/api/auth/user').expect(401));

    await kept.get('/api/admin/users').expect(200);
    await atEach(admin)[0].delete(role).expect(204);
    await soon(() => kept.get('/api/admin/users').expect(403));
  });

  it('a purchase, at once', async () => {
    const [one, other] = atEach(learner);
    await other.get(PAID_MODULE).expect(403);
    await buy(one);
    await other.get(PAID_MODULE).expect(200);
  });

  it('an edit, and progress', async () => {
    const [one, other] = atEach(learner);
    const page = await openLiveStream(other);
    await admin.editModule(moduleId, { content: sampleSections('z', 'a') });
    await one.complete(moduleId, 'z');

    await eventually(() =>
      expect(page.notices).toEqual(
        expect.arrayContaining([{ type: 'modules' }, { type: 'progress', moduleId }]),
      ),
    );
    expect(await other.progress(moduleId)).toMatchObject({ sectionsCompleted: [0, 1] });
    page.close();
  });
});

describe('when replicas stop', () => {
  async function killAll(service) {
    await Promise.all(cluster.of(service).map(({ program }) => program.stop('SIGKILL')));
    await reachable(service, 0);
  }

  /** They answer calls at once, but get events only when Kafka has given up on the killed ones. */
  async function startAll(service) {
    await Promise.all(cluster.of(service).map(({ program }) => program.start()));
    await reachable(service, cluster.of(service).length);
  }

  afterAll(() => untilHealthy(cluster.all));

  it('SIGTERM to each in turn fails no request', async () => {
    const seen = new Set();
    let busy = true;
    const load = atEach(learner, 4).map(async (client) => {
      while (busy)
        seen.add((await client.post('/api/progress', { moduleId, sectionIds: ['b'] })).status);
    });

    for (const { program } of cluster.of('progress')) {
      await program.stop();
      await program.start();
      await reachable('progress', 2);
    }
    busy = false;
    await Promise.all(load);
    expect([...seen]).toEqual([200]);
  });

  it('a gateway answers the request that it has before it stops', async () => {
    const [, { program }] = gateways();
    const blocker = await cluster.pool.connect();
    await blocker.query('begin; lock table progress.events');
    const saving = atEach(learner)[1].complete(moduleId, 'b');
    const waiting =
      "select from pg_locks where not granted and relation = 'progress.events'::regclass";
    await eventually(async () =>
      expect(
        (
          await cluster.query(
            `${waiting} and pid in (select pid from pg_locks where locktype = 'advisory')`,
          )
        ).length,
      ).toBeGreaterThan(0),
    );

    const stopped = program.stop();
    await eventually(async () =>
      expect((await fetch(`${gateways()[1].monitorUrl}/health/ready`)).status).toBe(503),
    );
    await blocker.query('commit');
    blocker.release();

    expect((await saving).sectionIds).toEqual(['a', 'b']);
    await stopped;
    await program.start();
  });

  it('one that freezes is left out until it thaws', async () => {
    const [{ program }] = cluster.of('accounts');
    program.signal('SIGSTOP');
    try {
      await reachable('accounts', 1);
      for (let time = 0; time < 4; time++) await Client.signIn(cluster.url, learner.user.email);
    } finally {
      program.signal('SIGCONT');
    }
    await reachable('accounts', 2);
  });

  it('with all of payments down, nothing is sold, and those who have paid study on', async () => {
    const other = await Client.learner(cluster.url);
    await buy(learner);
    await eventually(async () =>
      expect(
        await cluster.query('select from accounts.enrolments where user_id = $1', [
          learner.user.id,
        ]),
      ).toHaveLength(1),
    );
    await killAll('payments');
    try {
      await eventually(() => learner.get(PAID_MODULE).expect(200));
      await other.get(PAID_MODULE).expect(403);
      await other.post('/api/create-payment-intent').expect(503);
      await other.get('/api/site').expect(200);
    } finally {
      await startAll('payments');
    }
  });

  it.each([
    ['progress', { signIn: 200, lesson: 200, save: 503, edit: 200 }],
    ['accounts', { signIn: 503, lesson: 200, save: 200, edit: 503 }],
    ['catalogue', { signIn: 200, lesson: 200, save: 200, edit: 503 }],
  ])('with all of %s down, only what needs it is a 503', async (service, expected) => {
    const credentials = { email: learner.user.email, password: PASSWORD };
    for (const client of atEach(learner)) await client.read(`/api/modules/${moduleId}`);
    await killAll(service);
    try {
      // A gateway trusts a cached sign-in for a moment longer. After that, only a learner's holds.
      if (service === 'accounts') {
        for (const client of atEach(admin))
          await eventually(() => client.get('/api/auth/user').expect(503));
      }

      for (const gateway of gateways()) {
        const [asLearner, asAdmin] = [through(gateway, learner), through(gateway, admin)];
        expect({
          signIn: (await asLearner.post('/api/auth/login', credentials)).status,
          lesson: (await asLearner.get(`/api/modules/${moduleId}`)).status,
          edit: (await asAdmin.put(`/api/admin/modules/${moduleId}`, {})).status,
          save: (await asLearner.post('/api/progress', { moduleId, sectionIds: ['b'] })).status,
        }).toEqual(expected);

        const wholeAcademy = (await asLearner.get('/health/ready')).status;
        const thisGateway = await (await fetch(`${gateway.monitorUrl}/health/ready`)).json();
        expect([wholeAcademy, thisGateway]).toEqual([503, { status: 'degraded', down: [service] }]);
      }
    } finally {
      await startAll(service);
    }
  });

  it('an edit needs accounts only for its sign-in, so one that is under way is saved', async () => {
    const blocker = await cluster.pool.connect();
    await blocker.query('begin; lock table catalogue.events in share mode');
    const editing = admin
      .put(`/api/admin/modules/${moduleId}`, { title: 'Edited' })
      .then(({ status }) => status);
    try {
      const waiting =
        "select from pg_locks where not granted and relation = 'catalogue.events'::regclass and mode = 'RowExclusiveLock'";
      await eventually(async () => expect(await cluster.query(waiting)).not.toHaveLength(0));
      await killAll('accounts');
    } finally {
      await blocker.query('commit');
      blocker.release();
    }

    const status = await editing;
    await startAll('accounts');
    expect(status).toBe(200);
  });

  it('a mentor that was down is a 503, and learns of the edits that it missed', async () => {
    await killAll('mentor');
    try {
      await learner.post('/api/ai-mentor/chat', { message: 'Hello' }).expect(503);
      await learner.complete(moduleId, 'b');
      const sections = [{ title: 'Quokkas', content: 'A quokka costs five dollars.' }];
      await admin.editModule(moduleId, { content: { sections }, quiz: null });
    } finally {
      await startAll('mentor');
    }
    await eventually(async () =>
      expect((await ask(learner, 'What is a quokka?')).message).toMatch('five dollars'),
    );
  });
});
