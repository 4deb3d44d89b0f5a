import { FakeApi, noConnection, refusal } from '../../testing';
import { api } from './api-client';

let keys, outcome, path;
let count = 0;

const attempt = (method, body, to = path) => api[method](to, { body }).catch(() => undefined);
const distinctKeys = () => new Set(keys).size;

beforeEach(() => {
  count += 1;
  keys = [];
  outcome = () => ({});
  path = `/api/things-${count}/all`;
  const answer = (_, { headers }) => {
    keys.push(headers['Idempotency-Key']);
    return outcome();
  };
  new FakeApi({
    [`POST ${path}`]: answer,
    [`PUT ${path}`]: answer,
    [`DELETE ${path}/1`]: () => ({}),
  });
});

it('sends a double click under one key, and the next click under another', async () => {
  await Promise.all([attempt('post', { a: 1 }), attempt('post', { a: 1 })]);
  expect(keys).toEqual([expect.stringMatching(/.{16}/), keys[0]]);

  await attempt('post', { a: 1 });
  expect(distinctKeys()).toBe(2);
});

it.each([
  ['no answer', noConnection, 1],
  ['a 503', () => refusal(503, 'unavailable'), 1],
  ['being told that it was received', () => refusal(409, 'already_received'), 1],
  ['a refusal', () => refusal(409, 'too_few_gems'), 2],
])('keeps the key for a retry only if the outcome is unknown: %s', async (_, first, expected) => {
  outcome = first;
  await attempt('post', { a: 1 });
  await attempt('post', { a: 1 });

  expect(distinctKeys()).toBe(expected);
});

it('keeps the key while something else is added', async () => {
  outcome = noConnection;
  for (const a of [1, 2, 1]) await attempt('post', { a });

  expect(keys[2]).toBe(keys[0]);
  expect(distinctKeys()).toBe(2);
});

it('takes a write for new work once the thing has been changed or deleted', async () => {
  outcome = noConnection;
  for (const visible of [true, false, true]) await attempt('put', { visible });
  await attempt('post', { a: 1 });
  await attempt('delete', undefined, `${path}/1`);
  await attempt('post', { a: 1 });

  expect(distinctKeys()).toBe(5);
});
