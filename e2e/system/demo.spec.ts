import { connect, readSettings } from '@academy/platform';
import { Client, eventually, removeFolder, silentLog, temporaryFolder } from '@academy/testing';
import { AcademyProcess } from '@academy/testing/process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const home = temporaryFolder();
const folder = join(home, '.demo');
const NOWHERE = '127.0.0.1:1';
let demo, password, admin, logs, first;

async function start() {
  demo = new AcademyProcess(['demo', '--learners', '6'], { PORT: '0' }, home);
  const url = await demo.ready();
  password = await demo.printed(/Password +(\w+) /);
  admin = await Client.signIn(url, await demo.printed(/Admin +(\S+)\n/), password);
  return url;
}

const reports = async () => ({
  ...(await admin.read('/api/admin/analytics?days=365&courseId=all')),
  missed: await admin.read('/api/admin/analytics/missed-questions?days=365'),
  audit: await admin.read('/api/admin/audit'),
});

/** The data of each event of one kind, from the services' own logs. */
const logged = (fact) =>
  logs.filter(({ type }) => type.includes(`.${fact}.`)).map(({ data }) => data);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const distinct = (items, key) => new Set(items.map((item) => item[key])).size;

beforeAll(async () => {
  writeFileSync(
    join(home, '.env'),
    `HOST=0.0.0.0\nDATA_DIR=real\nDATABASE_URL=postgres://${NOWHERE}/real\nSMTP_URL=smtp://${NOWHERE}`,
  );
  // As a first start leaves it when it is interrupted.
  mkdirSync(join(folder, 'database'), { recursive: true });
  for (const name of ['demo.unfinished', 'database/half']) writeFileSync(join(folder, name), '');

  await start();
  first = { password, output: demo.output, reports: await reports() };
  await demo.stop();

  const connections = await connect(readSettings({ DATA_DIR: folder }), silentLog);
  const { pool } = connections;
  const names = ['accounts', 'catalogue', 'progress', 'payments', 'mentor'];
  ({ rows: logs } = await pool.query(
    names.map((name) => `select type, data, request_id from ${name}.events`).join(' union all '),
  ));
  // Trouble for the System page, and an `admin` as an upgrade finds it.
  await pool.query(`
    update accounts.inbox set done = false, failures = 5, held_until = 'infinity', error = 'Broken'
    where position = (select max(position) from accounts.inbox where event->>'type' like '%access-%');
    insert into accounts.jobs (kind, payload, request_id, run_at, attempts)
    values ('stuck', '"private words"', 'r1', now() + interval '1 hour', 12);
    drop schema admin cascade`);
  await connections.close();
  await start();
}, 240_000);

afterAll(async () => {
  await demo.stop();
  removeFolder(home);
});

it("starts afresh after an interruption, on loopback, without the operator's settings", () => {
  expect(first.output).toMatch(/Day 90 of 90[^]*ready at http:\/\/127\.0\.0\.1:/);
  expect(existsSync(join(folder, 'database/half'))).toBe(false);
  expect(readdirSync(home).sort()).toEqual(['.demo', '.env']);
});

it('reuses its data, and prints sign-ins that work', async () => {
  expect(demo.output).not.toContain('Day 90');
  expect(password).toBe(first.password);

  const learner = await Client.signIn(admin.url, await demo.printed(/Learner +(\S+)\n/), password);
  expect(learner.user).toMatchObject({ firstName: 'Demo', hasAccess: true });
  expect((await learner.stats()).longestStreak).toBeGreaterThan(1);
});

it('sells a second course, and a bundle of the two', async () => {
  const [main, second] = await admin.read('/api/courses');
  const [bundle] = await admin.read('/api/products?kind=bundle');
  expect(bundle.courses.map(({ id }) => id)).toEqual([main.id, second.id]);
  for (const productId of [second.productId, bundle.id]) {
    expect(await admin.read(`/api/admin/orders?productId=${productId}`)).not.toEqual([]);
  }
  expect(logged('course-completed').map(({ courseId }) => courseId)).toContain(second.id);
});

it('leaves a folder alone that holds something else', async () => {
  const refused = new AcademyProcess(['demo', '--folder', '.'], { PORT: '0' }, home);
  expect(await refused.exited).toBe(1);
  expect(refused.output).toContain('something other than a demo');
});

it('has something for every chart', async () => {
  const { revenue, funnel, missed } = first.reports;
  const { totals } = await admin.read('/api/admin/mentor/usage?days=365');
  const gaps = await admin.read('/api/admin/mentor/gaps');
  const figures = [revenue[0].totals.net, revenue[0].totals.refunded, ...Object.values(funnel)];
  expect([...figures, missed.length, totals.thumbsUp, gaps.length]).not.toContain(0);
});

it('reports what the logs hold', async () => {
  const { revenue, funnel, active, dropOff, missed, audit } = first.reports;
  const sections = logged('section-completed');
  const [{ currency, ...books }] = await admin.read('/api/admin/revenue');

  expect(revenue).toMatchObject([{ currency, mode: 'sandbox', totals: books }]);
  expect(sum(revenue[0].days.map(({ net }) => net))).toBeCloseTo(books.net);
  expect(funnel).toEqual({
    // Six learners, and three who were then made staff.
    signedUp: 9,
    previewed: distinct(sections, 'learnerId'),
    purchased: logged('order-paid').length,
    completed: logged('course-completed').length,
  });
  expect(active.total).toBe(distinct(sections, 'learnerId'));
  expect(sum(dropOff.flatMap((each) => Object.values(each.sections)))).toBe(sections.length);
  for (const { moduleId, started } of dropOff) {
    const own = sections.filter((section) => section.moduleId === moduleId);
    expect(started).toBe(distinct(own, 'learnerId'));
  }

  for (const { moduleId, questionId, ...counts } of missed) {
    const { quiz } = await admin.read(`/api/admin/modules/${moduleId}`);
    const { options, correctAnswer } = quiz.questions.find(({ id }) => id === questionId);
    const answers = logged('question-answered').filter(
      (answer) => answer.moduleId === moduleId && answer.questionId === questionId,
    );
    const wrong = answers.filter(({ attemptId, option }) => {
      const { questions } = logged('attempt-started').find((each) => each.attemptId === attemptId);
      const shown = questions.find(({ id }) => id === questionId).options;
      return shown[option] !== options[correctAnswer];
    });
    expect(counts).toMatchObject({ asked: answers.length, missed: wrong.length });
  }

  const actions = logs.filter(({ type }) => type.includes('.admin-acted.'));
  expect(audit.length).toBeGreaterThan(5);
  expect(audit.map(({ requestId }) => requestId).sort()).toEqual(
    [...new Set(actions.map(({ request_id }) => request_id))].sort(),
  );
  expect(JSON.stringify(actions)).not.toMatch(/@|Demo Academy/);
});

it('gives an `admin` that starts later the same reports', () =>
  eventually(async () => {
    const { funnel, dropOff, missed, audit, revenue, active } = first.reports;
    expect(await reports()).toMatchObject({
      funnel,
      dropOff,
      missed,
      audit,
      revenue: [{ totals: revenue[0].totals }],
      active: { total: active.total },
    });
  }));

it('shows parked events and failing jobs without their data, and retries them', async () => {
  const workload = async () => (await admin.read('/api/admin/system'))[0].workload;
  const { parkedEvents, failingJobs } = await workload();
  expect(parkedEvents).toEqual([
    {
      id: expect.any(String),
      requestId: expect.any(String),
      error: 'Broken',
      type: expect.stringContaining('access-'),
      holdsBack: expect.any(Number),
    },
  ]);
  expect(failingJobs).toEqual([
    { kind: 'stuck', count: 1, attempts: 12, requestId: 'r1', nextTryAt: expect.any(String) },
  ]);

  await admin.post('/api/admin/system/accounts/jobs/retry').expect({ retried: 1 });
  await admin.post(`/api/admin/system/accounts/parked/${parkedEvents[0].id}/retry`).expect(200);
  await eventually(async () => expect(await workload()).toMatchObject({ parked: 0, inbox: 0 }));
});
