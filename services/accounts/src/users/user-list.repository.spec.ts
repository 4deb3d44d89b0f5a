import { fold } from '@academy/contracts/search';
import { Database, foldedSql } from '@academy/platform';
import { testDatabase } from '@academy/testing';
import { accounts } from '..';
import { foldMoreLetters } from '../migrations/1798700000041-fold-more-letters';
import { searchSql } from './user-list.repository';

const NAMES = [
  'Þórður Ærø',
  'Əliyev',
  'O´Neil',
  'Ёлкин',
  'Андрей',
  'Οδυσσέας',
  'مُحَمَّد',
  'タナカ',
  '김민준',
];
const getTimestamp = (Migration) => Number(/\d+$/.exec(new Migration().name)[0]);
let connections, db;

// The names are stored before the migration, so they are found only if it folds them again.
beforeAll(async () => {
  connections = await testDatabase();
  const migrations = accounts.migrations.filter(
    (each) => getTimestamp(each) < getTimestamp(foldMoreLetters),
  );
  const before = await Database.open(connections.pool, { ...accounts, migrations });
  await before.query(
    `insert into accounts.profiles (id, email, first_name, time_zone, updated_at)
     select gen_random_uuid(), number || '@example.com', name, 'UTC', now()
     from unnest($1::text[]) with ordinality as names (name, number)`,
    [NAMES],
  );
  db = await Database.open(connections.pool, accounts);
});
afterAll(() => connections.close());

it.each([
  ['thordur AERO', ['Þórður Ærø']],
  ['ÞÓRÐUR', ['Þórður Ærø']],
  ['ｅｌｉｙｅｖ', ['Əliyev']],
  ['o’neil', ['O´Neil']],
  ['елкин', ['Ёлкин']],
  ['АНДРЕЙ', ['Андрей']],
  ['андреи', []],
  ['ΟΔΥΣΣΕΑΣ', ['Οδυσσέας']],
  ['محمد', ['مُحَمَّد']],
  ['たなか', ['タナカ']],
  ['민준'.normalize('NFD'), ['김민준']],
])('finds by %s', async (search, names) => {
  const { sql, values } = searchSql(search, 1);
  const rows = await db.query(
    `select first_name from accounts.profiles where id in (${sql})`,
    values,
  );
  expect(rows.map((row) => row.first_name)).toEqual(names);
});

it('folds each letter in the database as it does in the program', async () => {
  const blocks = [
    [0xa0, 0x6ff],
    [0x1e00, 0x2122],
    [0x2c60, 0x2c7f],
    [0x3041, 0x30ff],
    [0xa790, 0xa7af],
    [0xfb00, 0xfb4f],
    [0xff01, 0xff9f],
  ];
  const letters = blocks
    .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at))
    .map((code) => String.fromCodePoint(code));
  const rows = await db.query(
    `select letter, accounts.plain(letter) as stored, ${foldedSql('letter')} as inline
     from unnest($1::text[]) as letter`,
    [letters],
  );
  const differs = ({ letter, stored, inline }) =>
    stored !== inline || stored.toLowerCase() !== fold(letter);
  expect(rows.filter(differs)).toEqual([]);
});
