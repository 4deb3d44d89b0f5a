import { Database, DAY } from '@academy/platform';
import { TestClock, testDatabase } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { accounts } from '../index';
import { BATCH_SIZE, LearnerImportRepository } from './learner-import.repository';

const clock = new TestClock();
let connections, db, imports;

function confirm(count) {
  const rows = Array.from({ length: count }, (_, index) => ({
    email: `${index}@example.com`,
    firstName: '',
    lastName: null,
    access: false,
  }));
  clock.advance(1);
  const terms = { invite: false, courseId: 'main', courseTitle: null };
  const admin = { actor: { id: randomUUID() }, requestId: randomUUID() };
  return db.transaction(() => imports.create(rows, terms, admin));
}

async function saveNext() {
  const batch = await imports.findNextBatch();
  await imports.markSaved(batch);
  return batch.importId;
}

beforeAll(async () => {
  connections = await testDatabase();
  db = await Database.open(connections.pool, accounts);
  imports = new LearnerImportRepository(db, clock);
});
beforeEach(() => db.query('delete from accounts.learner_imports'));
afterAll(() => connections.close());

it('lets a short import overtake a long one', async () => {
  const long = await confirm(BATCH_SIZE + 1);
  await saveNext();
  const short = await confirm(1);

  expect([await saveNext(), await saveNext()]).toEqual([short, long]);
  expect(await imports.hasWaiting()).toBe(false);
});

it('forgets a finished import after a week, and an unfinished one only when it is stopped', async () => {
  const finished = await confirm(1);
  const unfinished = await confirm(1);
  await saveNext();
  await imports.deleteOld();
  expect(await imports.findProgress(finished)).toMatchObject({ saved: 1 });

  clock.advance(8 * DAY);
  await imports.deleteOld();
  expect(await imports.findProgress(finished)).toBeUndefined();
  expect(await imports.listUnfinished()).toMatchObject([{ id: unfinished }]);

  expect(await imports.deleteUnfinished()).toBe(1);
  expect(await imports.listWaitingByEmail('0@example.com')).toEqual([]);
});
