import { readSettings, RedisCache, redisOptions } from '@academy/platform';
import { eventually } from '@academy/testing';
import { Redis } from 'ioredis';
import { freePort } from '../../infra/local/ports';
import { localRedis } from '../../infra/local/redis';
import { redis as redisCheck } from '../../infra/src/doctor/redis';
import { findings, ownServers, recordingLog } from '../support/own-servers';
import { makePrivateCa } from '../support/private-ca';

// A Redis as hosts run it: TLS, a private CA, a user with few rights, and commands that are removed.

const PASSWORD = 'k7/Zq+p9=';
const { folder, shutdown, start } = ownServers();
const { ca, certificate, key } = makePrivateCa(folder);
const limit = { keyPrefix: 'tries', points: 3, duration: 600 };
let port, operator;

const buildEnv = (user, REDIS_CA_FILE = ca) => ({
  REDIS_URL: `rediss://${user}:${PASSWORD}@localhost:${port}`,
  REDIS_CA_FILE,
});

function open(env) {
  const log = recordingLog();
  const { REDIS_URL: url, REDIS_CA_FILE } = readSettings(env);
  const cache = new RedisCache({ url, ca: REDIS_CA_FILE }, 'academy', log);
  shutdown.add(() => cache.close());
  return { cache, lines: log.lines };
}

const allow = (user, rights) => operator.acl('SETUSER', user, 'on', `>${PASSWORD}`, ...rights);

beforeAll(async () => {
  port = await freePort();
  const { url } = await start(
    await localRedis(folder, [
      '--tls-port',
      String(port),
      '--tls-auth-clients',
      'no',
      '--tls-cert-file',
      certificate,
      '--tls-key-file',
      key,
      '--rename-command',
      'INFO',
      '',
      '--rename-command',
      'CLIENT',
      '',
    ]),
  );
  operator = new Redis(url, { enableReadyCheck: false });
  shutdown.add(() => operator.disconnect());
});

it('works with no more than the rights that the doctor names', async () => {
  await allow('least', []);
  const [finding] = await findings(redisCheck, buildEnv('least'));
  expect(finding).toMatch(/^fault: NOPERM/);
  await allow('least', finding.split('these rights: ')[1].split(' '));
  expect(await findings(redisCheck, buildEnv('least'))).toEqual([`ok: localhost:${port} answers.`]);

  const service = open(buildEnv('least'));
  const gateway = open(buildEnv('least'));
  const heard = [];
  gateway.cache.notices.listen((_, notice) => heard.push(notice));
  await new Promise((resolve) => gateway.cache.notices.onReconnect(resolve));
  await eventually(() => expect(service.cache.isUp && gateway.cache.isUp).toBe(true));

  service.cache.notices.send(null, { type: 'modules' });
  await eventually(() => expect(heard).toEqual([{ type: 'modules' }]));
  await service.cache.counter(limit).penalty('ana');
  expect((await gateway.cache.counter(limit).penalty('ana')).consumedPoints).toBe(2);
  expect([...service.lines, ...gateway.lines]).toEqual([]);
});

it('logs each forbidden command once, carries on, and subscribes when it is allowed to', async () => {
  await allow('narrow', ['~*', 'resetchannels', '+@all', '-@scripting']);
  const { cache, lines } = open(buildEnv('narrow'));
  const subscribed = new Promise((resolve) => cache.notices.onReconnect(resolve));
  cache.notices.listen(() => undefined);
  await eventually(() => expect(cache.isUp).toBe(true));

  const counter = cache.counter(limit);
  expect((await counter.penalty('ben')).consumedPoints).toBe(1);
  await eventually(() =>
    expect(lines).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/these rights: .*NOPERM.*'eval'/),
        expect.stringMatching(/these rights: .*NOPERM.*channel/),
      ]),
    ),
  );
  await counter.penalty('ben');
  expect(lines.filter((line) => line.includes("'eval'"))).toHaveLength(1);
  await allow('narrow', ['&academy:*']);
  await subscribed;
});

it('asks for the CA, in the log and at the doctor', async () => {
  const env = buildEnv('least', '');
  const { lines } = open(env);
  await eventually(() => expect(lines).toEqual([expect.stringMatching(/Set REDIS_CA_FILE/)]));
  expect(await findings(redisCheck, env)).toEqual([
    expect.stringMatching(/^fault: .*certificate\. Set REDIS_CA_FILE/),
  ]);
});

it('connects anew when a failover has made its server a replica', async () => {
  await allow('steady', ['~*', '&*', '+@all']);
  const { cache, lines } = open(buildEnv('steady'));
  await eventually(() => expect(cache.isUp).toBe(true));

  const reconnected = new Promise((resolve) => cache.redis.once('ready', resolve));
  await operator.replicaof('127.0.0.1', operator.options.port);
  expect((await cache.counter(limit).penalty('cai')).consumedPoints).toBe(1);
  expect(lines).toEqual([expect.stringMatching(/Point REDIS_URL at the primary.*READONLY/)]);

  await operator.replicaof('NO', 'ONE');
  await reconnected;
});

it("sends the host's name in the TLS handshake, but never an address", () => {
  const names = ['cache.test', '127.0.0.1', '[::1]'].map(
    (host) => redisOptions({ url: `rediss://${host}` }).tls.servername,
  );
  expect(names).toEqual(['cache.test', undefined, undefined]);
});
