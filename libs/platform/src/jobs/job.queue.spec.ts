import { eventually, silentLog, TestClock, testDatabase } from '@academy/testing';
import { HOUR } from '../clock';
import { Database } from '../database/database';
import { JobRepository } from './job.repository';
import { JobQueue } from './job.queue';
import { createJobs } from './jobs.migration';
import { keepFailedJobs } from './keep-failed-jobs.migration';

const context = { actor: null, requestId: 'request-1' };
const clock = new TestClock();
let connections, db, jobs;

function define(run, options) {
  const job = jobs.define({ kind: expect.getState().currentTestName, run, ...options });
  jobs.workers.at(-1).start();
  return job;
}
const waiting = () => db.query('select payload, attempts from work.jobs order by id');

beforeAll(async () => {
  connections = await testDatabase();
  db = await Database.open(connections.pool, {
    name: 'work',
    migrations: [createJobs, keepFailedJobs],
  });
});
beforeEach(() => {
  jobs = new JobQueue(db, clock, silentLog);
});
afterEach(() => Promise.all(jobs.workers.map((worker) => worker.stop())));
afterAll(() => connections.close());

it('runs a job only if its transaction commits, and when it is due', async () => {
  const ran = [];
  const job = define(async (payload, { requestId }) => ran.push([payload, requestId]));

  const undone = db.transaction(async () => {
    await job.schedule('undone', context);
    throw new Error('Changed its mind');
  });
  await expect(undone).rejects.toThrow();
  await job.schedule('later', context, clock.after(HOUR));
  await job.schedule('now', context);
  await eventually(async () =>
    expect(await waiting()).toEqual([{ payload: 'later', attempts: 0 }]),
  );
  expect(ran).toEqual([['now', 'request-1']]);

  clock.advance(HOUR);
  await eventually(async () => expect(await waiting()).toEqual([]));
  expect(ran.map(([payload]) => payload)).toEqual(['now', 'later']);
});

it('forgets an address in queued mail, and not one that is like it', async () => {
  const mail = jobs.define({ kind: 'send-mail', run: async () => undefined });
  const alike = { to: 'diana+1@example.com', text: 'diana+1@example.com ana+1@example.com.au' };
  await mail.schedule({ to: 'ana+1@example.com', text: 'Hello' }, context);
  await mail.schedule({ to: 'bo@example.com', text: 'From ana+1@example.com.' }, context);
  await mail.schedule(alike, context);

  await jobs.forgetAddress('ana+1@example.com');
  const left = await waiting();
  await db.query('delete from work.jobs');
  expect(left.map(({ payload }) => payload)).toEqual([
    { to: 'bo@example.com', text: 'From [a deleted account].' },
    alike,
  ]);
});

it('tries a failing job again later, and keeps it for a retry once its attempts are used up', async () => {
  let runs = 0;
  await define(async () => Promise.reject(new Error(`Failure ${++runs}`)), {
    maxAttempts: 2,
  }).schedule('x', context);
  const retryAt = clock.after(2000);
  await eventually(async () =>
    expect(await db.query('select run_at from work.jobs')).toEqual([{ run_at: retryAt }]),
  );

  clock.advance(HOUR);
  const repository = new JobRepository(db, clock);
  await eventually(async () => expect(await repository.count()).toEqual({ failing: 0, failed: 1 }));
  const [{ id, kind, ...failed }] = await repository.listFailed(5);
  expect(failed).toMatchObject({ payload: 'x', attempts: 2, error: 'Failure 2' });

  clock.advance(HOUR);
  expect(await repository.claim(kind)).toBeUndefined();
  expect(await jobs.retryFailed(id)).toBe(1);
  await eventually(() => expect(runs).toBe(3));
});
