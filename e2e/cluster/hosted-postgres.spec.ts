import {
  createEventLog,
  createProjectionVersions,
  EventStore,
  rebuild,
} from '@academy/event-sourcing';
import { backUp, restoreBackup } from '@academy/infra';
import { connect, Database, migration, readSettings } from '@academy/platform';
import { eventually, silentLog } from '@academy/testing';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import pg from 'pg';
import { localPostgres } from '../../infra/local/postgres';
import { unprivileged } from '../../infra/local/programs';
import { postgres } from '../../infra/src/doctor/postgres';
import { SERVICES } from '../../infra/src/services';
import { findings, ownServers, recordingLog } from '../support/own-servers';
import { makePrivateCa } from '../support/private-ca';

// A server as hosts run it: TLS only, a private CA, a generated password and a user with few rights.

const PASSWORD = 'k7/Zq#p@9?x%';
const { folder, shutdown, start } = ownServers();
const { ca, certificate, key } = makePrivateCa(folder, unprivileged());
let port, superuser;

const buildEnv = (
  query,
  { user = 'tenant', host = 'localhost', database = 'shop', ...more } = {},
) => ({
  DATABASE_URL: `postgres://${user}:${PASSWORD}@${host}:${port}/${database}?${query}`,
  DATA_DIR: folder,
  ...more,
});
const trusting = (more) => buildEnv('sslmode=require', { DATABASE_CA_FILE: ca, ...more });

async function using(env, work, log = silentLog) {
  const connections = await connect(readSettings(env), log);
  return work(connections.pool).finally(() => connections.close());
}

const isEncrypted = (env) =>
  using(env, async (pool) => {
    const { rows } = await pool.query('select ssl from pg_stat_ssl where pid = pg_backend_pid()');
    return rows[0].ssl;
  });

const buildSchema = (name, ...migrations) => ({ name, migrations });

beforeAll(async () => {
  const access = join(folder, 'pg_hba.conf');
  writeFileSync(
    access,
    `host all academy all trust
     hostnossl all plain all scram-sha-256
     hostssl all trusted all trust
     hostssl all localhost all cert
     hostssl all legacy all password
     hostssl all tenant,hurried all scram-sha-256\n`,
  );
  const tls = [
    'ssl=on',
    `ssl_ca_file=${ca}`,
    `ssl_cert_file=${certificate}`,
    `ssl_key_file=${key}`,
  ];
  const { url } = await start(
    await localPostgres(folder, [...tls, `hba_file=${access}`, 'fsync=off']),
  );
  ({ port } = new URL(url));

  superuser = new pg.Client(url);
  await superuser.connect();
  shutdown.add(() => superuser.end());
  for (const statement of [
    `create role tenant login password '${PASSWORD}' connection limit 5`,
    ...['plain', 'trusted', 'legacy', 'hurried', 'localhost'].map(
      (user) => `create role ${user} login password '${PASSWORD}'`,
    ),
    'create database shop owner tenant',
    'create database copy owner tenant',
    'create database rushed owner hurried',
    "alter role hurried set statement_timeout = '1s'",
    "alter role hurried set idle_session_timeout = '1s'",
  ]) {
    await superuser.query(statement);
  }
});

describe('TLS', () => {
  it.each([
    ['sslmode=require', { DATABASE_CA_FILE: ca }],
    ['sslmode=require', { DATABASE_CA_FILE: readFileSync(ca, 'utf8') }],
    ['sslmode=require&channel_binding=require', { DATABASE_CA_FILE: ca }],
    [`sslmode=require&sslrootcert=${ca}`, {}],
    [`sslmode=verify-full&sslrootcert=${ca}`, {}],
    ['sslmode=verify-ca', { host: '127.0.0.1', DATABASE_CA_FILE: ca }],
    // The server's certificate serves a user of the same name.
    [`sslrootcert=${ca}&sslcert=${certificate}&sslkey=${key}`, { user: 'localhost' }],
    ['sslmode=no-verify', {}],
    ['sslmode=prefer', { DATABASE_CA_FILE: ca }],
    ['sslmode=allow', { DATABASE_CA_FILE: ca }],
    ['application_name=no-sslmode', {}],
  ])('connects encrypted with %s (%#)', async (query, more) => {
    expect(await isEncrypted(buildEnv(query, more))).toBe(true);
  });

  it('falls back to plain text with no sslmode, where the server wants no TLS', async () => {
    // This spelling of loopback is taken for another machine, so TLS is tried first.
    expect(await isEncrypted(buildEnv('', { user: 'plain', host: '127.1' }))).toBe(false);
  });

  const stranger = { DATABASE_CA_FILE: rootCertificates[0] };
  const binding = 'sslmode=no-verify&channel_binding=require';
  it.each([
    ['sslmode=require', {}, /self-signed .*\. Set DATABASE_CA_FILE/],
    ['sslmode=verify-full', stranger, /Set DATABASE_CA_FILE/],
    ['sslmode=verify-ca', stranger, /Set DATABASE_CA_FILE/],
    ['sslmode=prefer', { user: 'plain' }, /Set DATABASE_CA_FILE/],
    [`sslmode=verify-ca&sslrootcert=${ca}`, { host: '127.0.0.1' }, /altnames/],
    ['sslmode=require', { host: '127.0.0.1', DATABASE_CA_FILE: ca }, /altnames.*sslmode=verify-ca/],
    ['sslmode=disable', {}, /no encryption\. .*use sslmode=require/],
    ['password=wrong', {}, /password authentication failed.*Check the user/],
    ['sslmode=require&sslrootcert=missing.pem', {}, /sslrootcert\): There is no such file/],
    [binding, { user: 'trusted' }, /does not offer channel binding/],
    [binding, { user: 'legacy' }, /does not offer channel binding/],
    ['sslmode=disable&channel_binding=require', { user: 'plain' }, /does not offer channel/],
  ])('names the cause and the fix when %s fails (%#)', async (query, more, words) => {
    const { message } = await isEncrypted(buildEnv(query, more)).catch((error) => error);
    expect(message).toMatch(words);
    expect(message).not.toContain('Zq');
  });

  it('never falls back to plain text with sslmode=require', async () => {
    const DATABASE_URL = `${process.env.TEST_DATABASE_URL}?sslmode=require`;
    await expect(isEncrypted({ DATABASE_URL })).rejects.toThrow(
      /does not support SSL.*Turn TLS on/,
    );
  });

  it('is judged by the doctor', async () => {
    expect(await findings(postgres, buildEnv('sslmode=require'))).toEqual([
      expect.stringMatching(/^fault: self-signed .*\. Set DATABASE_CA_FILE/),
    ]);
    expect(await findings(postgres, buildEnv('sslmode=no-verify'))).toEqual([
      expect.stringMatching(/^ok: PostgreSQL \d+, with/),
      expect.stringMatching(/^warning: .*certificate is not checked/),
      expect.stringMatching(/^warning: .*allows 5\. Set DATABASE_POOL_SIZE to 4 /),
    ]);
  });
});

describe("a host's limits", () => {
  it('migrates, backs up and restores as a user who only owns the database', async () => {
    await using(trusting(), async (pool) => {
      for (const service of SERVICES) await Database.open(pool, service);
    });
    const file = join(folder, 'shop.backup');
    await backUp(file, readSettings(trusting()), silentLog);
    const copy = trusting({ database: 'copy' });
    await restoreBackup(file, readSettings(copy), silentLog);

    expect(await findings(postgres, { ...copy, DATABASE_POOL_SIZE: '4' })).toEqual([
      expect.stringMatching(/^ok: .* with all \d+ migrations/),
      'ok: The connection is encrypted, and the certificate is valid.',
    ]);
  });

  it('uses a schema that was made for it, and asks for the right to make one that was not', async () => {
    await superuser.query('create schema given authorization tenant');
    await using(trusting({ database: 'postgres' }), async (pool) => {
      await Database.open(pool, buildSchema('given'));
      await expect(Database.open(pool, buildSchema('other'))).rejects.toThrow(
        /may not create the schema other.*grant create on database/,
      );
    });
  });

  it('makes work wait its turn when the server allows fewer connections than the pool', async () => {
    const log = recordingLog();
    const numbers = Array.from({ length: 40 }, (_, n) => n);
    async function burst(pool) {
      const db = await Database.open(pool, buildSchema('burst'));
      const echo = (n) => db.query('select $1::int as n from pg_sleep(0.02)', [n]);
      return Promise.all(numbers.map((n) => (n % 2 ? echo(n) : db.transaction(() => echo(n)))));
    }

    expect(await using(trusting(), burst, log)).toEqual(numbers.map((n) => [{ n }]));
    expect(log.lines).toEqual([expect.stringMatching(/Lower DATABASE_POOL_SIZE: too many/)]);
  });

  it('migrates and rebuilds free of the statement time-out, and bears an idle connection being cut', async () => {
    const log = recordingLog();
    const LIMIT = "select current_setting('statement_timeout') as value";
    const noteLimit = migration('Note1700000000000', () => `create table shop.seen as ${LIMIT}`);

    async function work(pool) {
      const db = await Database.open(
        pool,
        buildSchema('shop', noteLimit, createEventLog, createProjectionVersions([])),
      );
      expect(await db.query('select value from shop.seen')).toEqual([{ value: '0' }]);

      const store = new EventStore(
        db,
        { now: () => new Date() },
        { projections: [] },
        () => undefined,
      );
      await store.recordAction({ actor: null, requestId: 'one', action: { route: '', ids: [] } });
      const on = {
        'academy.shop.admin-acted.v1': () => db.query(`insert into shop.seen ${LIMIT}`),
      };
      expect(await rebuild(db, { name: 'seen', version: 1, tables: ['shop.seen'], on })).toBe(1);
      expect(await db.query('select value from shop.seen')).toEqual([{ value: '0' }]);

      await eventually(() => expect(log.lines.join()).toMatch(/idle-session timeout/));
      expect(await db.query(LIMIT)).toEqual([{ value: '1s' }]);
    }
    await using(trusting({ user: 'hurried', database: 'rushed' }), work, log);
  });
});
