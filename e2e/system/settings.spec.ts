import { Client, eventually } from '@academy/testing';
import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { academyWithClock } from '../support/academy-with-clock';

const received = [];
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  allowInsecureAuth: true,
  disableReverseLookup: true,
  onAuth: ({ username }, _, done) => done(null, { user: username }),
  onRcptTo: ({ address }, _, done) =>
    done(address.startsWith('nobody@') ? new Error('No such mailbox') : undefined),
  onData: (stream, _, done) => simpleParser(stream).then((mail) => done(void received.push(mail))),
});
await once(smtp.listen(0, '127.0.0.1'), 'listening');
const server = `127.0.0.1:${smtp.server.address().port}`;

const academy = academyWithClock({
  SMTP_URL: `smtp://academy:hidden@${server}?requireTLS=false`,
  MAIL_FROM: 'hello@example.com',
});
afterAll(() => new Promise((resolve) => smtp.close(resolve)));

const BRAND = { name: 'Bread & </script> $& Co', description: 'Learn to bake.', color: '#FFD400' };
let admin, visitor;

beforeAll(async () => {
  [admin, visitor] = [await Client.admin(academy.url), new Client(academy.url)];
});

async function save(id, changes) {
  const text = (await visitor.read('/api/site/texts'))[id];
  await admin.put(`/api/admin/site/${id}`, { ...text, sample: false, ...changes }).expect(200);
}
const testMail = async (email) =>
  (await admin.post('/api/admin/test-mail', { email }).expect(200)).body;

it('ticks off the checklist as things are mended, and shows no password', async () => {
  const checks = () => admin.read('/api/admin/launch-checklist');
  const left = async () =>
    (await checks()).filter(({ status }) => status === 'todo').map(({ id }) => id);
  expect((await left()).join(' ')).toBe(
    'address two-step payments seller contact terms privacy services',
  );
  expect(JSON.stringify(await checks())).toContain(server);
  expect(JSON.stringify(await checks())).not.toContain('hidden');

  const seller = { name: 'Example Ltd', address: '1 High Street' };
  await admin.put('/api/admin/offer', { seller }).expect(200);
  await save('contact', { supportEmail: 'help@bread.test', privacyEmail: 'data@bread.test' });
  for (const id of ['terms', 'privacy', 'services']) await save(id);
  expect(await left()).toEqual(['address', 'two-step', 'payments']);
});

it('sends the next page in the new name and colour, with text kept as text', async () => {
  await save('brand', BRAND);
  await save('landing', { headline: 'Bake', highlight: null });

  const { text, headers } = await visitor.get('/').expect(200);
  expect(text).toContain('<title>Bake · Bread &#38; &#60;/script&#62; $&#38; Co</title>');
  expect(text).toContain('<link rel="icon" href="data:image/svg+xml,');
  expect(text).not.toMatch(/AI Business Academy|share\.png/);

  const [, nonce, styles] = /<style id="brand" nonce="(.+?)">(.+?)<\/style>/.exec(text);
  expect(headers['content-security-policy']).toContain(`'nonce-${nonce}'`);
  const { brand, landing, course } = await visitor.read('/api/site');
  const catalogue = { count: 1, first: { id: 'main', extras: course.extras } };
  expect(brand).toMatchObject({ name: BRAND.name, styles });
  expect(JSON.parse(/id="first-paint">(.+?)<\/script>/.exec(text)[1])).toEqual({
    brand,
    landing,
    catalogue,
  });
});

it('delivers a test e-mail in that name', () =>
  eventually(async () => {
    expect(await testMail('owner@example.com')).toEqual({
      outcome: 'sent',
      detail: expect.stringMatching(/^250 /),
    });
    expect(received.at(-1).subject).toBe(`A test from ${BRAND.name}`);
  }));

it("passes on the mail server's refusal", async () => {
  expect(await testMail('nobody@example.com')).toEqual({
    outcome: 'failed',
    detail: expect.stringContaining('No such mailbox'),
  });
});

describe('two admins who began from one version', () => {
  async function expectOneSaved(path, read, [mine, theirs]) {
    const opened = await read();
    const answers = await Promise.all(
      [mine, theirs].map((changes) => admin.put(path, { ...opened, ...changes })),
    );
    const [won, lost] = answers.toSorted((a, b) => a.status - b.status);
    expect([won.status, lost.status, lost.body.code]).toEqual([200, 409, 'stale_version']);
    expect(await read()).toEqual({ ...won.body, version: opened.version + 1 });
    await admin.put(path, { ...opened, version: undefined }).expect(200);
  }

  it.each([
    ['brand', 'name'],
    ['landing', 'headline'],
    ['pricing', 'headline'],
    ['services', 'headline'],
    ['terms', 'content'],
    ['privacy', 'content'],
    ['contact', 'website', ['/one', '/two']],
    ['faq', 'questions', [[], [{ question: 'Why?', answer: 'So.' }]]],
  ])('cannot both save the %s text', (...[id, field, values = ['One', 'Two']]) =>
    expectOneSaved(
      `/api/admin/site/${id}`,
      async () => (await admin.read('/api/admin/site/texts'))[id],
      values.map((value) => ({ [field]: value })),
    ),
  );

  it('cannot both save the offer, even if they change only the seller', () =>
    expectOneSaved('/api/admin/offer', () => admin.read('/api/admin/offer'), [
      { seller: { name: 'One Ltd' } },
      { seller: { name: 'Two Ltd' } },
    ]));
});
