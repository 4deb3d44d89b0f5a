import { SCOPES } from '@academy/contracts';
import { announcing, Client, Integrator } from '@academy/testing';
import { once } from 'node:events';
import { connect } from 'node:net';
import { promisify } from 'node:util';
import { routes } from '../support/routes';
import { findSchema } from '../support/schema-samples';

const url = process.env.ACADEMY_URL;
const withBody = routes.filter(({ body }) => body);
let admin;

/** As raw JSON, since JavaScript cannot write some of these. */
const BAD_VALUES = {
  string: ['true', '["a"]', '{"a":1}', '"a\\u0000b"', '"\\ud800"'],
  number: ['"1"', 'null', '-1', '1e999', '99999999999999999999', '[1]'],
  boolean: ['"true"', '1', 'null'],
  object: ['7', '"text"', 'true', '[[]]'],
};

/** Whether the OpenAPI document says that a field does take one of those. */
function isAllowed(json, { type, minimum }) {
  if (json === 'null') return [type].flat().includes('null');
  return json === '-1' && minimum < 0;
}

/** The path of each value in a body. Of a list, only the first item is entered. */
function pathsIn(value, path = []) {
  if (typeof value !== 'object') return [];
  const entries = Object.entries(value).slice(0, Array.isArray(value) ? 1 : undefined);
  return entries.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

function replaced(body, path, json) {
  const copy = structuredClone(body);
  path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = 'HERE';
  return JSON.stringify(copy).replace('"HERE"', () => json);
}

function expectRefusal({ status, body }, statusCode, field) {
  expect({ status, body }).toEqual({
    status: statusCode,
    body: {
      statusCode,
      code: expect.any(String),
      message: expect.stringContaining(field),
      fields: expect.any(Object),
    },
  });
}

beforeAll(async () => {
  // An admin of its own, so that no other test changes what this one compares.
  admin = await Client.learner(url);
  await (
    await Client.admin(url)
  )
    .put(`/api/admin/users/${admin.user.id}/role`, { role: 'admin' })
    .expect(200);
  // With a key as well, it gets into every route.
  admin = Object.assign(await Integrator.create(admin, SCOPES), { cookie: admin.cookie });
});

describe.each(withBody)('$name', ({ method, path, schema, body }) => {
  const send = (json) => admin.send(method, path(), json);

  it('names each field that is malformed, and changes nothing', async () => {
    const state = () => Promise.all([admin.read('/api/auth/user'), admin.read('/api/progress')]);
    const before = await state();

    const wellFormed = body();
    for (const at of pathsIn(wellFormed)) {
      const kind = typeof at.reduce((parent, key) => parent[key], wellFormed);
      const rules = findSchema(schema, at);
      const tooLong =
        kind === 'string' ? [`"${'x'.repeat(Math.max(5000, (rules.maxLength ?? 0) + 1))}"`] : [];
      // A bad item of a list is reported as the list's.
      const field = at.join('.').replace(/\.0$/, '');
      for (const json of [...BAD_VALUES[kind], ...tooLong]) {
        if (isAllowed(json, rules)) continue;
        expectRefusal(await send(replaced(wellFormed, at, json)), 400, field);
      }
    }
    expect(await state()).toEqual(before);
  });

  it('refuses a body that is not a JSON object', async () => {
    for (const json of ['{"a":', 'null', '[]', '"text"', '7'])
      expectRefusal(await send(json), 400, 'body');

    const notUtf8 = Buffer.from('{"firstName":"Jos\xe9"}', 'latin1');
    expectRefusal(
      await send()
        .type('json')
        .serialize((bytes) => bytes)
        .send(notUtf8),
      400,
      'body',
    );
    expectRefusal(await send().type('form').send('email=a'), 415, 'body');
  });

  it('refuses a body that is too deep, too wide or aimed at prototypes', async () => {
    const plus = (json) => `${JSON.stringify(body()).slice(0, -1)},${json}}`;
    expectRefusal(
      await send(plus(`"deep":${'['.repeat(20_000)}${']'.repeat(20_000)}`)),
      400,
      'deep',
    );
    expectRefusal(await send(plus(`"wide":[${'0,'.repeat(20_000)}0]`)), 400, 'wide');
    expectRefusal(await send(plus('"__proto__":{"role":"admin"}')), 400, '__proto__');
    expectRefusal(await send(plus('"a":{"constructor":1}')), 400, 'constructor');
  });

  it('refuses a body that is too large, without waiting for it', async () => {
    const response = await send().type('json').set(announcing(80_000_000)).send('{');
    expectRefusal(response, 413, 'KiB');
  });
});

it('refuses a coupon whose only discount is null', async () => {
  const coupon = { code: 'NOTHING', percentOff: null };
  expectRefusal(await admin.post('/api/admin/coupons', coupon), 400, 'percentOff');
});

it.each(routes.filter(({ pattern }) => pattern.includes('{')))(
  '$name refuses a malformed id',
  async ({ method, path, body }) => {
    for (const id of ['a%00b', "'%20or%201=1", '%E2%82%AC', 'x'.repeat(65), '..%2F..']) {
      expectRefusal(await admin.send(method, path(id), body?.()), 400, ': Must be');
    }
    for (const id of ['%ff', '%ED%A0%80', 'x'.repeat(5000)]) {
      const { status, body: error } = await admin.send(method, path(id), body?.());
      expect([400, 404, 414]).toContain(status);
      expect(error).toEqual({
        statusCode: status,
        code: expect.any(String),
        message: expect.any(String),
      });
    }
  },
);

it.each(['limit=0', 'limit=1001', 'limit=x', 'limit=1&limit=2', 'offset=1e30', 'offset=%00'])(
  'refuses the query %s',
  async (query) => {
    expectRefusal(await admin.get(`/api/admin/users?${query}`), 400, query.split('=')[0]);
  },
);

it.each(['=', 'academy_sign_in=%', 'academy_sign_in=%00', `academy_sign_in=${'a'.repeat(43)}`])(
  'takes the cookie %s as no sign-in',
  (cookie) => new Client(url).get('/api/auth/user').set('cookie', cookie).expect(401),
);

it('refuses headers that are too large', async () => {
  const response = await admin.get('/api/modules').set('x-large', 'x'.repeat(20_000)).expect(431);
  expect(response.body.code).toBe('too_large');
});

it.each([
  [413, '/api/auth/login', 'content-type: application/json'],
  [401, '/api/admin/uploads', 'connection: close\r\ncontent-type: application/octet-stream'],
  [431, '/api/auth/login', `x-large: ${'x'.repeat(20_000)}`],
])('does not reset a client that is still sending after a %i', async (status, path, header) => {
  const { hostname, port, host } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), allowHalfOpen: true });
  const write = promisify(socket.write).bind(socket);
  let answer = '';
  socket.on('data', (text) => (answer += text)).on('error', () => undefined);

  await write(
    `POST ${path} HTTP/1.1\r\nhost: ${host}\r\ncontent-length: 3000000\r\n${header}\r\n\r\n`,
  );
  await once(socket, 'end');
  for (let piece = 0; piece < 30; piece++) await write(Buffer.alloc(100_000));

  expect(await once(socket.end(), 'close')).toEqual([false]);
  expect(answer).toContain(`HTTP/1.1 ${status} `);
});

it('sends a browser home from a return address that is malformed', async () => {
  for (const query of [
    'returnTo=a&returnTo=b',
    `returnTo=/${'x'.repeat(3000)}`,
    'returnTo=%0d%0aSet-Cookie:a=b',
  ]) {
    await admin.get(`/api/login?${query}`).expect(302).expect('location', '/');
  }
});
