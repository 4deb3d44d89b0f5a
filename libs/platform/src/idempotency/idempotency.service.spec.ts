import { conflict, notFound } from '@academy/contracts';
import { silentLog, TestClock, testDatabase } from '@academy/testing';
import { HOUR } from '../clock';
import { Database } from '../database/database';
import { newToken } from '../token';
import { createIdempotencyKeys } from './idempotency.migration';
import { IdempotencyService } from './idempotency.service';

const clock = new TestClock();
let connections, db, calls, call;

const things = () => db.query('select name from work.things');
const add = (name = 'anvil') =>
  db.transaction(async () => {
    await db.query('insert into work.things (name) values ($1)', [name]);
    return { name };
  });

beforeAll(async () => {
  connections = await testDatabase();
  const schema = { name: 'work', migrations: [createIdempotencyKeys] };
  db = await Database.open(connections.pool, schema);
  await db.query('create table work.things (name text)');
  calls = new IdempotencyService(db, clock, silentLog, 60_000);
});
beforeEach(async () => {
  await db.query('delete from work.things');
  await db.query('delete from work.idempotency_keys');
  call = { key: newToken(), step: 'add 1', fingerprint: 'first' };
});
afterAll(() => connections.close());

it('does the work of six calls at once one time, and gives each the answer', async () => {
  const results = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((n) => calls.run(call, () => add(`anvil ${n}`))),
  );

  const made = await things();
  expect(made).toHaveLength(1);
  expect(results.map(({ answer }) => answer)).toEqual(Array(6).fill(made[0]));
  expect(results.filter(({ replayed }) => !replayed)).toHaveLength(1);
});

it('lets one call have several transactions, and one request several calls', async () => {
  const addTwo = () => Promise.all([add(), add()]);
  for (const step of ['add 1', 'add 2', 'add 1', 'add 2'])
    await calls.run({ ...call, step }, addTwo);

  expect(await things()).toHaveLength(4);
});

it('gives the first answer to a repeat that is refused because of the first', async () => {
  const repeat = await calls.run(call, async () => {
    await calls.run(call, add);
    throw notFound('Thing');
  });

  expect(repeat).toEqual({ answer: { name: 'anvil' }, replayed: true });
});

it('refuses the key for a different request', async () => {
  await calls.run(call, add);

  await expect(calls.run({ ...call, fingerprint: 'second' }, add)).rejects.toMatchObject({
    statusCode: 422,
  });
  expect(await things()).toHaveLength(1);
});

it.each([
  [
    'a refusal',
    async () => {
      await db.transaction(things);
      throw conflict('not_now', 'Not now');
    },
  ],
  [
    'a failure that was rolled back',
    () => db.transaction(() => add().then(() => Promise.reject(new Error('Broke')))),
  ],
])('runs again after %s', async (_, fail) => {
  await expect(calls.run(call, fail)).rejects.toThrow();

  expect(await calls.run(call, add)).toMatchObject({ replayed: false });
  expect(await things()).toHaveLength(1);
});

it('does not run again after a failure that followed the commit', async () => {
  const crash = () => add().then(() => Promise.reject(new Error('Crashed')));
  await expect(calls.run(call, crash)).rejects.toThrow('Crashed');

  const impatient = new IdempotencyService(db, clock, silentLog, 0);
  await expect(impatient.run(call, add)).rejects.toMatchObject({ code: 'already_received' });
  expect(await things()).toHaveLength(1);
});

it('stores neither the key nor a readable answer, and forgets both after a day', async () => {
  const stored = () => db.query('select key_hash, answer from work.idempotency_keys');
  await calls.run(call, () => add('ana@example.com'));

  clock.advance(23 * HOUR);
  await calls.step();
  const [{ key_hash, answer }] = await stored();
  const decoded = answer.split('.').map((part) => Buffer.from(part, 'base64url'));
  expect(key_hash).not.toBe(call.key);
  expect(`${answer} ${decoded.join(' ')}`).not.toContain('ana@example.com');

  clock.advance(HOUR);
  await calls.step();
  expect(await stored()).toEqual([]);
});
