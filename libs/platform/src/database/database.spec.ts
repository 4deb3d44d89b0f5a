import { testDatabase } from '@academy/testing';
import { setImmediate as tick } from 'node:timers/promises';
import { Entity, PrimaryColumn } from 'typeorm';
import { Database } from './database';
import { migration } from './migration';

// The contract of both databases: it runs on PostgreSQL when TEST_DATABASE_URL is set.

const noteIn = (schema) => {
  @Entity({ schema, name: 'notes' })
  class Note {
    @PrimaryColumn('integer') id;
  }
  return Note;
};
const NOTES = { one: noteIn('one'), two: noteIn('two') };
const createNotes = migration(
  'CreateNotes1700000000000',
  (schema) => `create table ${schema}.notes (id integer primary key)`,
);
const open = (name, migrations = [createNotes]) =>
  Database.open(connections.pool, { name, migrations });

let connections, db, other;
const add = (id, to = db) => to.query(`insert into ${to.schema}.notes values ($1)`, [id]);
const ids = async (of = db) =>
  (await of.repository(NOTES[of.schema]).find({ order: { id: 'ASC' } })).map(({ id }) => id);

beforeAll(async () => {
  connections = await testDatabase();
  [db, other] = [await open('one'), await open('two')];
});
beforeEach(() => connections.pool.query('truncate one.notes, two.notes'));
afterAll(() => connections.close());

it('keeps concurrent transactions of several services apart', async () => {
  const numbers = Array.from({ length: 120 }, (_, id) => id);
  const fails = (id) => id % 3 === 0;
  await Promise.allSettled(
    numbers.map((id) => {
      const service = id % 2 ? db : other;
      return service.transaction(async () => {
        await add(id, service);
        await tick();
        if (fails(id)) throw new Error('Changed its mind');
      });
    }),
  );

  expect(await ids(db)).toEqual(numbers.filter((id) => id % 2 && !fails(id)));
  expect(await ids(other)).toEqual(numbers.filter((id) => !(id % 2) && !fails(id)));
});

it('joins an open transaction, from SQL and from a repository', async () => {
  const work = db.transaction(async () => {
    await db.transaction(() => add(1));
    await db.repository(NOTES.one).save({ id: 2 });
    throw new Error('Changed its mind');
  });
  await expect(work).rejects.toThrow('Changed its mind');
  expect(await ids()).toEqual([]);
});

it.each([
  ["another service's query", () => add(1, other)],
  ["another service's transaction", () => other.transaction(async () => undefined)],
  ['a repository from outside', () => db.source.getRepository(NOTES.one).find()],
])('throws, and does not hang, on %s inside a transaction', async (_, work) => {
  await expect(db.transaction(work)).rejects.toThrow('second connection');
});

it('does not report a commit after a failure that was swallowed', async () => {
  const work = db.transaction(async () => {
    await add(1);
    await add(1).catch(() => undefined);
  });
  await expect(work).rejects.toThrow('rolled back');
  expect(await ids()).toEqual([]);
});

it('acts after a commit, and not after a rollback', async () => {
  const actions = [];
  const work = (id) =>
    db.transaction(async () => {
      db.afterCommit(() => actions.push(id));
      await add(7);
    });
  await work('first');
  await expect(work('duplicate')).rejects.toThrow('duplicate key');
  expect(actions).toEqual(['first']);
});

it('makes the holders of one lock take turns', async () => {
  const addNext = () =>
    db.transaction(async () => {
      await db.lock('ana');
      await add((await ids()).length);
    });
  await Promise.all(Array.from({ length: 20 }, addNext));
  expect(await ids()).toHaveLength(20);
});

it('works on after a connection is thrown away in mid-transaction', async () => {
  await add(1);
  const client = await connections.pool.connect();
  await client.query('begin; insert into one.notes values (2)');
  client.release(true);

  await add(3);
  expect(await ids()).toEqual([1, 3]);
});

it('migrates once when several processes start together', async () => {
  const [first] = await Promise.all([open('three'), open('three'), open('three')]);
  expect(await first.query('select name from three.migrations')).toEqual([
    { name: 'CreateNotes1700000000000' },
  ]);
});

it('refuses data that a newer version has migrated', async () => {
  await expect(open('one', [])).rejects.toThrow('saved by a newer version');
});
