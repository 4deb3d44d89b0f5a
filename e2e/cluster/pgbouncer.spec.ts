import { connect, Database, isOutage, readSettings } from '@academy/platform';
import { silentLog } from '@academy/testing';
import { scratchDatabase } from '@academy/testing/scratch-database';
import pg from 'pg';
import { localPgBouncer } from '../../infra/local/pgbouncer';
import { postgres } from '../../infra/src/doctor/postgres';
import { findings, ownServers } from '../support/own-servers';

// The API suite runs through PgBouncer too, and moving.spec.ts backs up and restores through it.

const { folder, shutdown, start } = ownServers();
const IDLE_LIMIT = "select current_setting('idle_in_transaction_session_timeout') as value";
let directUrl, pooledUrl;

async function using(DATABASE_URL, work) {
  const connections = await connect(readSettings({ DATABASE_URL }), silentLog);
  const schema = { name: 'shop', migrations: [] };
  try {
    return await work(await Database.open(connections.pool, schema), connections.pool);
  } finally {
    await connections.close();
  }
}

beforeAll(async () => {
  const database = await scratchDatabase();
  shutdown.add(() => database.drop());
  directUrl = database.env.DATABASE_URL;
  // With one server connection, every client meets what any other has left in it.
  const limits = { default_pool_size: 1, max_client_conn: 6 };
  ({ url: pooledUrl } = await start(await localPgBouncer(folder, directUrl, limits)));
});

it('runs each statement as it is written, beside a client that has prepared others', async () => {
  const stranger = new pg.Client(pooledUrl);
  await stranger.connect();
  for (const name of ['s0', 's1', 's2']) await stranger.query({ name, text: 'select -1 as n' });

  const numbers = Array.from({ length: 200 }, (_, n) => n);
  const answers = await using(pooledUrl, (db) =>
    Promise.all(
      numbers.map(async (n) => {
        const ask = () => db.query(`select $1::int + ${n % 5} as n`, [n - (n % 5)]);
        const [row] = await (n % 2 ? ask() : db.transaction(() => db.lock('ana').then(ask)));
        return row.n;
      }),
    ),
  );
  expect(answers).toEqual(numbers);

  await stranger.query('deallocate all');
  await stranger.end();
});

it('limits the idle time of a transaction, and leaves nothing in the shared session', () =>
  using(pooledUrl, async (db) => {
    expect(await db.transaction(() => db.query(IDLE_LIMIT))).toEqual([{ value: '15s' }]);
    await db.transaction(() => db.lockByName('test'));

    expect(await db.query(IDLE_LIMIT)).toEqual([{ value: '0' }]);
    expect(
      await db.query(
        `select name from pg_prepared_statements
         union all select name from pg_settings where source = 'session' and name <> 'application_name'
         union all select mode from pg_locks where locktype = 'advisory' and pid = pg_backend_pid()`,
      ),
    ).toEqual([]);
  }));

it('keeps statements prepared on a direct connection', () =>
  using(directUrl, (db) =>
    db.transaction(async () => {
      expect(await db.query(IDLE_LIMIT)).toEqual([{ value: '15s' }]);
      expect(await db.query('select statement from pg_prepared_statements')).toContainEqual({
        statement: IDLE_LIMIT,
      });
    }),
  ));

it('takes the loss of the server connection for an outage, and works on', () =>
  using(pooledUrl, async (db) => {
    const work = db.transaction(() => db.query('select pg_terminate_backend(pg_backend_pid())'));
    expect(await work.catch(isOutage)).toBe(true);
    expect(await db.query('select 1 as n')).toEqual([{ n: 1 }]);
  }));

it('says what to do about a start-up parameter in the address', async () => {
  await expect(using(`${pooledUrl}?statement_timeout=5000`)).rejects.toThrow(
    /unsupported startup parameter: statement_timeout\. A pooler refuses it/,
  );
});

it('is noticed by the doctor', async () => {
  expect(await findings(postgres, { DATABASE_URL: pooledUrl })).toEqual([
    expect.stringMatching(/^ok: PostgreSQL \d+ behind a pooler/),
  ]);
});
