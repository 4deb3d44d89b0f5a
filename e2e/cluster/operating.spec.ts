import {
  Client,
  eventually,
  sampleEvent,
  sampleSections,
  tokenIn,
  untilRewarded,
} from '@academy/testing';
import { AcademyProcess } from '@academy/testing/process';
import { readLog, metric, ownCluster } from '../support/own-cluster';
import { projectedRows } from '../support/tables';
import { toMessage, putOnTopic } from '../support/topics';

const cluster = ownCluster({});
const one = (part) => cluster.of(part)[0];

/** Waits for the last things that follow from a day's first work, so that nothing is still moving. */
async function hasStreak(learner) {
  await untilRewarded(learner, 'study-day');
  const copy = 'select from accounts.last_study where user_id = $1';
  await eventually(async () =>
    expect(await cluster.query(copy, [learner.user.id])).toHaveLength(1),
  );
}

async function study() {
  const learner = await Client.learner(cluster.url);
  const response = await learner
    .post('/api/progress', { moduleId: 'counting', sectionsCompleted: [0] })
    .expect(200);
  return { learner, requestId: response.get('x-request-id') };
}

it('one request id follows a call from the gateway through its events, in logs that are all JSON', async () => {
  const { learner, requestId } = await study();
  await hasStreak(learner);

  const trail = () =>
    [one('gateway'), one('progress')]
      .flatMap(readLog)
      .filter((line) => line.requestId === requestId);
  await eventually(() =>
    expect(trail()).toMatchObject([
      { part: 'gateway', route: '/api/progress', status: 200 },
      { part: 'progress', call: 'progress.save-progress' },
      { part: 'progress', type: 'academy.progress.section-completed.v1' },
      { part: 'progress', type: 'academy.progress.streak-extended.v1' },
    ]),
  );
  const events = await cluster.query(
    'select type from progress.events where request_id = $1 order by position',
    [requestId],
  );
  expect(events.map(({ type }) => type.split('.')[2])).toEqual([
    'section-completed',
    'streak-extended',
    'reward-earned',
    'reward-earned',
  ]);
  expect(JSON.stringify(cluster.all.flatMap(readLog))).not.toContain(learner.user.email);
});

it('every part has liveness, readiness and metrics, and the public port has no metrics', async () => {
  for (const { monitorUrl } of cluster.all) {
    for (const path of ['/health/live', '/health/ready']) {
      expect(await (await fetch(monitorUrl + path)).json()).toMatchObject({ status: 'ok' });
    }
  }
  expect(
    await metric(
      one('gateway'),
      'academy_request_seconds_count{method="POST",route="/api/progress"',
    ),
  ).toBe(1);
  expect(
    await metric(one('progress'), 'academy_call_seconds_count{call="progress.save-progress"}'),
  ).toBe(1);
  expect((await new Client(cluster.url).get('/metrics')).text).not.toContain('academy_');
});

it('a malformed message is counted and skipped, and what follows it arrives', async () => {
  const rubbish = [0, 1, 2, 3, 4, 5].map((partition) => ({
    partition,
    value: partition % 2 ? '{"id":' : null,
  }));
  await putOnTopic(cluster.env, 'progress', rubbish);
  await hasStreak((await study()).learner);
  await eventually(async () =>
    expect(await metric(one('progress'), 'academy_malformed_messages_total')).toBe(6),
  );
});

it('the lag shows while events cannot be stored, and nothing is lost', async () => {
  await cluster.query('alter table progress.inbox add constraint stuck check (false) not valid');
  const { learner } = await study();
  await eventually(async () =>
    expect(await metric(one('progress'), 'academy_consumer_lag_events')).toBeGreaterThan(0),
  );

  await cluster.query('alter table progress.inbox drop constraint stuck');
  await hasStreak(learner);
  await eventually(async () =>
    expect(await metric(one('progress'), 'academy_consumer_lag_events')).toBe(0),
  );
});

it('an index is never read against an older outline: the save is a 503 until the edit arrives', async () => {
  const admin = await Client.admin(cluster.url);
  const learner = await Client.learner(cluster.url);
  const { id: moduleId } = await admin.createModule();
  await admin.complete(moduleId, 'a');
  const saveFirst = () => learner.post('/api/progress', { moduleId, sectionsCompleted: [0] });

  await cluster.query('alter table progress.inbox add constraint stuck check (false) not valid');
  await admin.editModule(moduleId, { content: sampleSections('c', 'a') });
  const { status } = await saveFirst();
  await cluster.query('alter table progress.inbox drop constraint stuck');

  expect(status).toBe(503);
  expect((await eventually(() => saveFirst().expect(200))).body.sectionIds).toEqual(['c']);
  await hasStreak(learner);
  await hasStreak(admin);
});

it('an event that keeps failing is parked, listed and retried, and others go on meanwhile', async () => {
  await cluster.query(
    'alter table progress.streak_days add constraint broken check (false) not valid',
  );
  const { learner, requestId } = await study();
  // As if its retries had been waited for.
  await eventually(async () => {
    await cluster.query(
      "update progress.inbox set held_until = now() where held_until < 'infinity'",
    );
    expect(await metric(one('progress'), 'academy_parked_events')).toBe(1);
  });
  await cluster.query('alter table progress.streak_days drop constraint broken');
  await hasStreak((await study()).learner);

  const { output } = await cluster.command('parked', 'list');
  expect(output).toMatch(
    new RegExp(`section-completed.v1, in progress, from request ${requestId}\\n.*"broken"`),
  );
  expect(await cluster.command('parked', 'retry', 'nothing')).toEqual({
    code: 1,
    output: 'No parked event has the id nothing.\n',
  });
  expect(await cluster.command('parked', 'retry', output.split(' ')[0])).toEqual({
    code: 0,
    output: 'Events to be tried again: 1\n',
  });
  await hasStreak(learner);
  expect((await cluster.command('parked', 'list')).output).toBe('No events are parked.\n');
});

it('replay brings back events that Kafka lost, and repeats no effect', async () => {
  const [{ id }] = await cluster.query(
    "delete from progress.inbox where event->>'subject' = 'module-counting' returning id",
  );
  const before = await projectedRows(cluster.pool);
  await cluster.query("delete from progress.outlines where module_id = 'counting'");

  const { code, output } = await cluster.command('replay');
  expect([code, output]).toEqual([
    0,
    expect.stringMatching(/^catalogue: published \d+ events again$/m),
  ]);
  await eventually(async () =>
    expect(
      await cluster.query('select from progress.inbox where id = $1 and done', [id]),
    ).toHaveLength(1),
  );
  expect(await projectedRows(cluster.pool)).toEqual(before);
});

it('rebuild mends a projection while the cluster runs', async () => {
  const before = await projectedRows(cluster.pool);
  await cluster.query('update progress.module_progress set completed = true');

  expect(await cluster.command('rebuild', 'progress')).toEqual({
    code: 0,
    output: expect.stringMatching(/^progress: rebuilt from \d+ events$/m),
  });
  expect(await projectedRows(cluster.pool)).toEqual(before);
});

it('an event that makes no sense holds back only its own key', async () => {
  const nonsense = sampleEvent('academy.catalogue.module-published.v1', 'no-such-module', {
    module: null,
  });
  await putOnTopic(cluster.env, 'catalogue', [toMessage(nonsense)]);
  await eventually(async () =>
    expect(
      await cluster.query('select from progress.inbox where id = $1 and failures > 0', [
        nonsense.id,
      ]),
    ).toHaveLength(1),
  );

  const admin = await Client.admin(cluster.url);
  const { id } = await admin.createModule();
  expect((await admin.complete(id, 'a')).sectionIds).toEqual(['a']);
});

it('`academy doctor` reaches each server of a running cluster', async () => {
  const { code, output } = await cluster.command('doctor');

  expect(output).toMatch(/ok +Database +PostgreSQL \d+, with all \d+ migrations/);
  expect(output).toMatch(/ok +Kafka .*\nok +Redis/);
  expect(code).toBe(0);
});

it('`academy admin` makes an admin while the cluster runs', async () => {
  const { output } = await cluster.command('admin', 'second@example.com', '--name', 'Rui');
  const reset = { token: tokenIn(output), password: 'a chosen password' };

  const { user } = await new Client(cluster.url).authenticate('/api/auth/reset-password', reset);
  expect(user).toMatchObject({ role: 'admin', firstName: 'Rui', email: 'second@example.com' });
});

it('a part that lacks what it needs to run alone says so', async () => {
  const run = new AcademyProcess(
    ['start', 'progress'],
    { ...cluster.env, PUBLIC_URL: cluster.url, LOG_LEVEL: 'silent' },
    cluster.folder,
  );
  expect([await run.exited, run.output]).toEqual([
    1,
    'Bad setting SERVICE_SECRET: Is required to run progress alone.\n',
  ]);
});
