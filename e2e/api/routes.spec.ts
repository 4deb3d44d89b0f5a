import { SCOPES } from '@academy/contracts';
import { announcing, Client, Integrator } from '@academy/testing';
import { outcome, routes } from '../support/routes';

const url = process.env.ACADEMY_URL;
const visitor = new Client(url);
let learner, admin, integrator;

const signIn = () => Promise.all([Client.learner(url), Client.admin(url)]);

beforeAll(async () => {
  [learner, admin] = await signIn();
  integrator = await Integrator.create(admin, SCOPES);
});

it.each(routes)('$name is for: $who', async (route) => {
  const callers = [
    visitor,
    ...(route.name === 'GET /api/logout' ? await signIn() : [learner, admin]),
    integrator,
  ];
  const outcomes = await Promise.all(callers.map((client) => outcome(client, route)));

  expect(outcomes).toEqual(
    {
      anyone: ['let in', 'let in', 'let in', 'let in'],
      'signed in': [401, 'let in', 'let in', 401],
      admin: [401, 403, 'let in', 401],
    }[route.who] ?? [401, 401, 401, 'let in'],
  );
});

it.each(routes.filter(({ who }) => SCOPES.includes(who)))('$name needs $who', async (route) => {
  const others = SCOPES.filter((scope) => scope !== route.who);
  expect(await outcome(await Integrator.create(admin, others), route)).toBe(403);
});

it.each([
  ['a visitor', 401, () => visitor],
  ['a learner', 403, () => learner],
])("refuses %s's module with a %i before reading it", async (_, status, getClient) => {
  const request = getClient().send('post', '/api/admin/modules').type('json');
  await request.set(announcing(1_000_000)).send('{').expect(status);
});

it('checks the role however the path is spelled', async () => {
  await learner.get('/api/%61dmin/users').expect(403);
});

describe('a request from another site', () => {
  it.each(routes.filter(({ method }) => method !== 'get'))(
    'cannot $name',
    async ({ method, path, body }) => {
      for (const headers of [
        { origin: 'https://example.com' },
        { origin: 'null' },
        { 'sec-fetch-site': 'cross-site' },
        { 'sec-fetch-site': 'same-site' },
      ]) {
        const response = await admin.send(method, path(), body?.()).set(headers).expect(403);
        expect(response.body.code).toBe('cross_site');
      }
    },
  );

  it("cannot sign a learner out, while the academy's own pages can write", async () => {
    await learner.get('/api/logout').set('sec-fetch-site', 'cross-site').expect(302);
    await learner.patch('/api/profile', { firstName: 'Ana' }).set('origin', url).expect(200);
  });
});

describe('pages', () => {
  it.each(['/', '/module/how-ai-works', '/no/such/screen'])(
    '%s is the app, under a strict policy',
    async (path) => {
      const { headers, text } = await visitor.get(path).expect(200);
      expect(text).toContain('<div id="root">');
      expect(headers).toMatchObject({
        'x-content-type-options': 'nosniff',
        'cache-control': 'no-cache',
      });
      expect(headers['content-security-policy']).toMatch(
        /script-src 'self'( https:\/\/(\*\.)?js\.stripe\.com)+;.*frame-ancestors 'none'/,
      );
      expect(headers['content-security-policy']).not.toContain('unsafe');
    },
  );

  it('arrive with their title and share card', async () => {
    const { text } = await visitor.get('/pricing').expect(200);
    expect(text.match(/<title>.*?<\/title>/g)).toEqual([
      '<title>Pricing · AI Business Academy</title>',
    ]);
    expect(text).toMatch(/"og:description" content="AI Business Growth Mastery: \$89 once/);
    await visitor.get('/share.png').expect(200).expect('content-type', 'image/png');
  });

  it('scripts are compressed, and cached for good', async () => {
    const [script] = /\/assets\/[\w.-]+\.js/.exec((await visitor.get('/')).text);
    await visitor
      .get(script)
      .set('accept-encoding', 'gzip')
      .expect(200)
      .expect('content-encoding', 'gzip')
      .expect('cache-control', /immutable/);
  });

  it.each(['/api/nothing', '/assets/gone.js', '/robots.txt'])(
    '%s is an error, not the app',
    async (path) => {
      expect((await visitor.get(path).expect(404)).body.code).toBe('not_found');
    },
  );
});
