import { dataFolder, removeFolder, silentLog, temporaryFolder } from '@academy/testing';
import { join } from 'node:path';
import { copyWhileInUse } from './live-copy';
import { openEmbedded } from './open-embedded';

it('copies every commit that is made meanwhile, and starts again after a checkpoint', async () => {
  const folder = await dataFolder();
  const other = temporaryFolder();
  const { pool, close } = await openEmbedded(folder, silentLog);
  const state = `select (select sum(n) || ' in ' || count(*) from counts) as counts,
    (select count(*) from emptied) as emptied, (select count(*) from made) as made`;
  await pool.query(`
    create table counts as select id, 0 as n from generate_series(1, 5000) id;
    create table emptied as table counts`);

  // The connection is taken before and after the files are copied: so twice in each try.
  const beforeEachTurn = [
    [],
    ['update counts set n = n + 1', 'select pg_switch_wal()', 'checkpoint'],
    [],
    [
      'delete from counts where id > 100',
      'vacuum counts',
      'select pg_switch_wal()',
      'update counts set n = n + 1; create table made as table counts',
      'truncate emptied; insert into emptied values (1, 1)',
    ],
  ];
  const busy = {
    async connect() {
      for (const sql of beforeEachTurn.shift()) await pool.query(sql);
      return pool.connect();
    },
  };
  await copyWhileInUse(busy, join(folder, 'database'), join(other, 'database'));
  const settings = await pool.query(
    "select current_setting('full_page_writes') as pages, current_setting('wal_level') as level",
  );
  await close();

  const copy = await openEmbedded(other, silentLog);
  const { rows } = await copy.pool.query(state).finally(copy.close);
  [folder, other].forEach(removeFolder);
  expect(rows).toEqual([{ counts: '200 in 100', emptied: '1', made: '100' }]);
  expect(settings.rows).toEqual([{ pages: 'on', level: 'replica' }]);
});
