import { eventually, silentLog } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { tmpdir } from 'node:os';
import { Cache } from './cache';
import { RedisCache } from './redis.cache';

// The contract of both caches: it runs on Redis when TEST_REDIS_URL is set.

const url = process.env.TEST_REDIS_URL;
const limit = { keyPrefix: 'tries', points: 3, duration: 600 };
const opened = [];
let service, gateway, heard;

function redis(address, prefix) {
  opened.push(new RedisCache({ url: address }, prefix, silentLog));
  return opened.at(-1);
}

beforeEach(async () => {
  const prefix = randomUUID();
  service = url ? redis(url, prefix) : new Cache();
  gateway = url ? redis(url, prefix) : service;
  heard = [];
  gateway.notices.listen((...notice) => heard.push(notice));
  if (!url) return;

  await new Promise((resolve) => gateway.notices.onReconnect(resolve));
  await eventually(() => expect(service.isUp && gateway.isUp).toBe(true));
});
afterEach(() => {
  for (const cache of opened.splice(0)) cache.close();
});

it('delivers each notice once, in order', async () => {
  gateway.notices.send(null, { type: 'modules' });
  service.notices.send('ana', { type: 'streak', currentStreak: 1 });
  service.notices.send('ana', { type: 'account' });

  await eventually(() => expect(heard.at(-1)[1].type).toBe('account'));
  expect(heard).toEqual([
    [null, { type: 'modules' }],
    ['ana', { type: 'streak', currentStreak: 1 }],
    ['ana', { type: 'account' }],
  ]);
});

it('counts for everyone who shares it, by key', async () => {
  const one = service.counter(limit);
  const other = url ? gateway.counter(limit) : one;
  await one.penalty('ana', 2);
  await other.reward('ana');

  expect((await other.penalty('ana')).consumedPoints).toBe(2);
  expect((await other.penalty('ben')).consumedPoints).toBe(1);
});

it('trusts nothing that is older than half a minute', () => {
  expect(gateway.notices.isFresh(performance.now())).toBe(true);
  expect(gateway.notices.isFresh(performance.now() - 30_000)).toBe(false);
});

it('counts by itself while Redis is down, and trusts a cache for no more than a second', async () => {
  const alone = redis(join(tmpdir(), `${randomUUID()}.sock`), 'down');
  alone.notices.listen(() => undefined);
  const counter = alone.counter(limit);

  await counter.penalty('ana');
  expect((await counter.penalty('ana')).consumedPoints).toBe(2);
  expect(alone.notices.isFresh(performance.now() - 1000)).toBe(false);
  expect(new Cache().notices.isFresh(performance.now() - 1000)).toBe(true);
});

it('trusts for no more than a second what was cached before a gap', () => {
  const { notices } = new Cache();
  const now = performance.now();
  notices.markGap(now - 5000);
  expect([6000, 4000].map((age) => notices.isFresh(now - age))).toEqual([false, true]);
});

it('knows that it is behind while it cannot send the notice of a sign-out', async () => {
  const { notices } = redis(join(tmpdir(), `${randomUUID()}.sock`), 'down');
  expect(notices.isBehind).toBe(false);
  notices.send('ana', { type: 'account' });
  await eventually(() => expect(notices.isBehind).toBe(true));
});
