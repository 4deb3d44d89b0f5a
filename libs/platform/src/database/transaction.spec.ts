import { testDatabase } from '@academy/testing';
import { Database } from './database';
import { isOutage } from './errors';
import { openTransaction } from './transaction';

// It runs on PostgreSQL when TEST_DATABASE_URL is set.

let connections, db;

beforeAll(async () => {
  connections = await testDatabase();
  db = await Database.open(connections.pool, { name: 'lost', migrations: [] });
  await db.query('create table lost.notes (id integer)');
});
afterAll(() => connections.close());

describe('once a transaction has lost its connection between two statements', () => {
  const insert = () => db.query('insert into lost.notes (id) values (1)');

  it.each([
    ['a statement', insert],
    ['a lock', () => db.lock('someone')],
    ['an inner transaction', () => db.transaction(insert)],
  ])('%s fails as an outage, and saves nothing', async (_, goOn) => {
    const error = await db
      .transaction(() => {
        openTransaction().client.emit('error', new Error('Connection terminated unexpectedly'));
        return goOn();
      })
      .catch((thrown) => thrown);

    expect(isOutage(error)).toBe(true);
    expect(await db.query('select id from lost.notes')).toEqual([]);
  });
});
