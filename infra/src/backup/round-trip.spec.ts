import { createEventLog } from '@academy/event-sourcing';
import { Database, migration, OperatorError } from '@academy/platform';
import { removeFolder, temporaryFolder, testDatabase } from '@academy/testing';
import { randomBytes, randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { verifyArchive } from './archive';
import { dump } from './dump';
import { archivedSchemas } from './archived-schemas';
import { writeNewFile } from './new-file';
import { restoreInto } from './restore-into';

// More kinds of table than the services have today, as a later migration may bring any of them.
const create = migration(
  'Create1798156900000',
  () => `
    create table shop.things (
      id bigint generated always as identity primary key,
      "order" text, raw json, tidy jsonb, bytes bytea, tags text[], at timestamptz,
      span interval, ratio float8, code char(3),
      size integer generated always as (length("order")) stored,
      box_id integer
    );
    create table shop.boxes (id serial primary key, thing_id bigint references shop.things);
    alter table shop.things add foreign key (box_id) references shop.boxes;

    create table shop.tally (things integer);
    insert into shop.tally values (0);
    create function shop.count() returns trigger language plpgsql
      as 'begin update shop.tally set things = things + 1; return null; end';
    create trigger counted after insert on shop.things execute function shop.count();`,
);
const rename = migration(
  'Rename1798156900001',
  () => `alter table shop.tally rename things to inserts; update shop.tally set inserts = -inserts`,
);
const shopWith = (...migrations) => ({
  name: 'shop',
  migrations: [createEventLog, ...migrations],
});

const RAW = '{ "b" : 1.0,\n"a": "\\u00e9\\u0000", "b": 2 }';
const folder = temporaryFolder();
let connections, pool;

const rows = async (sql) => (await pool.query(sql)).rows;
const contents = () =>
  Promise.all(
    ['things', 'boxes', 'tally', 'migrations'].map((table) =>
      rows(`select md5(t::text) from shop.${table} t order by 1`),
    ),
  );
const schemas = () => rows("select nspname from pg_namespace where nspname in ('shop', 'extra')");

/** Backs the shop up, and drops it. */
async function moveOut() {
  const file = join(folder, randomUUID());
  await writeNewFile(file, (write) => dump(pool, [shopWith(create)], write));
  await pool.query('drop schema shop cascade');
  return file;
}

async function restore(file, services = [shopWith(create)]) {
  const saved = archivedSchemas((await verifyArchive(file)).migrations, services);
  const notEmpty = new OperatorError('Not empty');
  return restoreInto(pool, { file, saved, services, notEmpty, finish: async () => undefined });
}

beforeAll(async () => {
  connections = await testDatabase();
  pool = connections.pool;
});
afterAll(async () => {
  await connections.close();
  removeFolder(folder);
});
beforeEach(async () => {
  await pool.query('reset all; drop schema if exists shop, extra cascade');
  await Database.open(pool, shopWith(create));
  await pool.query(
    `insert into shop.things ("order", raw, tidy, bytes, tags, at, span, ratio, code) values
       ($1, $2, '{"n": 12345678901234567890.10}', $3, $4, '2027-03-01 12:00:00.123456Z',
        '-1 day 2 hours', 0.1::float8 + 0.2::float8, 'a'),
       ('', 'null', 'null', '', '{}', 'infinity', null, 'NaN', null),
       (null, null, null, null, null, null, null, null, null)`,
    ['"王"\r\n\\N\t😀\u2028', RAW, randomBytes(1_500_000), ['a,b', null, '{"}']],
  );
});

it('brings back every value, key and sequence, whatever the settings of the server', async () => {
  await pool.query(`
    insert into shop.things ("order") select n::text from generate_series(1, 2500) n;
    delete from shop.things where id > 2500;
    insert into shop.boxes (thing_id) values (2);
    update shop.things set box_id = 1 where id = 1;
    insert into shop.leases values ('relay', 'the old academy', 'infinity')`);
  const before = await contents();

  await pool.query("set datestyle = 'SQL, DMY'; set extra_float_digits = 0");
  const file = await moveOut();
  await pool.query('reset all');
  await restore(file);

  expect(await contents()).toEqual(before);
  expect(await rows('select raw::text from shop.things where id = 1')).toEqual([{ raw: RAW }]);
  expect(await rows('select from shop.leases')).toEqual([]);
  expect(await rows('insert into shop.things default values returning id')).toEqual([
    { id: '2504' },
  ]);
  expect(await rows('select * from shop.tally')).toEqual([{ things: 3 }]);
  await expect(pool.query('delete from shop.boxes')).rejects.toThrow('foreign key');
});

it('loads an older archive as it was, and then migrates it', async () => {
  const extra = { name: 'extra', migrations: [createEventLog] };
  await restore(await moveOut(), [shopWith(create, rename), extra]);

  expect(await rows('select * from shop.tally')).toEqual([{ inserts: -1 }]);
  expect(await schemas()).toHaveLength(2);
});

it('leaves nothing when its last step fails', async () => {
  const afterRestore = (db) => db.query('select 1 / 0');
  const restoring = restore(await moveOut(), [{ ...shopWith(create), afterRestore }]);

  await expect(restoring).rejects.toThrow('division by zero');
  expect(await schemas()).toEqual([]);
});

it('names the tables and columns that were added by hand, and restores the rest', async () => {
  await pool.query(
    'create table shop.mine as select 1 as n; alter table shop.things add note text',
  );
  const { leftOut } = await restore(await moveOut());

  expect(leftOut).toEqual(['shop.mine', 'shop.things.note']);
  expect(await rows('select from shop.things')).toHaveLength(3);
});

it('does not back up data of a newer version, and leaves no file', async () => {
  const before = readdirSync(folder);
  await Database.open(pool, shopWith(create, rename));

  await expect(moveOut()).rejects.toThrow('newer version of the academy (Rename1798156900001)');
  expect(readdirSync(folder)).toEqual(before);
});
