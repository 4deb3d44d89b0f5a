import { connect, Database, migration, readSettings } from '@academy/platform';
import { dataFolder, FakeModel, removeFolder, silentLog, temporaryFolder } from '@academy/testing';
import { FakeStripe } from '@academy/testing/fake-stripe';
import { selfSignedCertificate } from '@academy/testing/self-signed-certificate';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { SMTPServer } from 'smtp-server';
import { startIdentityProvider } from '../support/identity-provider';
import { serviceNamed } from '../../infra/src/services';
import { runChecks } from '../../infra/src/doctor/run-checks';
import { report } from '../../infra/src/doctor/report';

const SECRET = 'hunter2-and-more';
const folder = temporaryFolder();
const base = { PORT: '0', DATA_DIR: join(folder, 'data'), EMBEDDING_MODEL: 'off' };

const stripe = await new FakeStripe().start();
const model = new FakeModel();
await model.start();
const provider = await startIdentityProvider();
provider.register('http://127.0.0.1/callback');

const certificate = selfSignedCertificate();
const SMTP_CA_FILE = certificate.cert;

let mailsBegun = 0;
const smtp = new SMTPServer({
  ...certificate,
  disableReverseLookup: true,
  onAuth: ({ password }, _, done) =>
    password === 'right' ? done(null, { user: 'academy' }) : done(new Error(`Not ${password}`)),
  onMailFrom: (_, __, done) => done(void mailsBegun++),
});
await once(smtp.listen(0, '127.0.0.1'), 'listening');

const mail = (password) => ({
  SMTP_URL: `smtp://academy:${password}@127.0.0.1:${smtp.server.address().port}`,
  SMTP_CA_FILE,
  MAIL_FROM: 'hello@example.com',
});
const mentor = { LLM_BASE_URL: model.url, LLM_MODEL: 'small', LLM_API_KEY: model.listing.key };

/** Every connection, at one address. */
const allAt = (address) => ({
  ...mail(),
  ...stripe.settings(),
  ...provider.settings,
  ...mentor,
  DATABASE_URL: `postgres://academy:${SECRET}@${address}/academy`,
  KAFKA_BROKERS: address,
  REDIS_URL: `redis://:${SECRET}@${address}`,
  SMTP_URL: `smtp://academy:${SECRET}@${address}`,
  STRIPE_API_URL: `http://${address}`,
  OIDC_ISSUER: `http://${address}`,
  LLM_BASE_URL: `http://${address}/v1`,
});
const CONNECTIONS = ['Database', 'Kafka', 'Redis', 'Mail', 'Stripe', 'Single sign-on', 'Model'];

async function listening(onConnection) {
  const sockets = [];
  const server = createServer((socket) => {
    sockets.push(socket.on('error', () => undefined));
    onConnection?.(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  function close() {
    for (const socket of sockets) socket.destroy();
    return once(server.close(), 'close');
  }
  return { port, address: `127.0.0.1:${port}`, close };
}

/** What is not well, each as `status subject: text`. */
async function troubles(env, options) {
  const results = await runChecks({ ...base, ...env }, { timeoutMs: 60_000, ...options });
  const bad = results.filter(({ status }) => status !== 'ok');
  expect(report(results)).not.toContain(SECRET);
  expect(bad.filter(({ remedy }) => !remedy)).toEqual([]);
  return bad.map(({ status, subject, text }) => `${status} ${subject}: ${text}`);
}

afterAll(async () => {
  stripe.stop();
  provider.stop();
  await Promise.all([model.stop(), new Promise((resolve) => smtp.close(resolve))]);
  removeFolder(folder);
});

it('checks only what is set up, and makes no folder', async () => {
  const results = await runChecks(base);

  expect(results.map(({ status, subject }) => `${status} ${subject}`)).toEqual(
    [
      'Settings',
      'Node',
      'Address',
      'Course files',
      'Data folder',
      'Database',
      'Backups',
      'Embeddings',
      'Port',
    ].map((subject) => `ok ${subject}`),
  );
  expect(existsSync(base.DATA_DIR)).toBe(false);
});

it('names every bad setting, and tries no default in its place', async () => {
  const env = { PORT: 'eighty', DATABASE_URL: `mysql://a:${SECRET}@b`, LLM_MODEL: 'small' };
  const results = await runChecks(
    { ...base, ...env },
    { namesInFile: ['PORT', 'SMPT_URL', 'x9Zq'] },
  );

  expect(results.filter(({ status }) => status !== 'ok').map(({ text }) => text)).toEqual([
    expect.stringMatching(/^PORT: /),
    expect.stringMatching(/^DATABASE_URL: /),
    'LLM_BASE_URL: Is required with LLM_MODEL.',
    'SMPT_URL is in .env, but is no setting.',
  ]);
  expect(report(results)).not.toMatch(new RegExp(`Port|Database|${SECRET}`));
});

it('finds working connections well, and only reads from them', async () => {
  const env = { ...mail('right'), ...stripe.settings(), ...provider.settings, ...mentor };
  const results = await runChecks({ ...base, ...env }, { timeoutMs: 60_000 });

  expect(results.filter(({ status }) => status === 'ok').map(({ subject }) => subject)).toEqual(
    expect.arrayContaining(['Mail', 'Stripe', 'Single sign-on', 'Model']),
  );
  expect(stripe.requests.sort()).toEqual([
    'GET /v1/disputes',
    'GET /v1/payment_intents',
    'GET /v1/refunds',
  ]);
  expect([mailsBegun, model.requests.length]).toEqual([0, 0]);
});

it('says which keys are refused, without repeating them', async () => {
  expect(
    await troubles({
      ...mail(SECRET),
      ...stripe.settings(),
      ...provider.settings,
      ...mentor,
      STRIPE_SECRET_KEY: `sk_test_${SECRET}`,
      OIDC_ISSUER: `${provider.settings.OIDC_ISSUER}/other`,
      LLM_API_KEY: SECRET,
    }),
  ).toEqual([
    expect.stringMatching(/^fault Mail: Invalid login: 535 Not \*\*\*\./),
    'fault Stripe: The key is refused.',
    expect.stringMatching(/^fault Single sign-on: /),
    expect.stringMatching(
      /^fault Model: .* refuses the key\. Status 401: Wrong key: Bearer \*{3}$/,
    ),
  ]);
});

it("gives the provider's reason for refusing the sign-on client", async () => {
  expect(await troubles({ ...provider.settings, OIDC_CLIENT_SECRET: SECRET })).toEqual([
    expect.stringMatching(/^fault Single sign-on: .* 401: invalid_client: client authentication/),
  ]);
});

it('warns of a mail password that may go in plain text', async () => {
  const env = mail('right');
  expect(await troubles({ ...env, SMTP_URL: `${env.SMTP_URL}?requireTLS=false` })).toEqual([
    'warning Mail: SMTP_URL lets the password be sent in plain text.',
  ]);
});

it('notices a restricted key, an unknown model and a secret in a refusal', async () => {
  stripe.injectFault(/disputes/, 403, 1);
  const rude = await listening((socket) => socket.end(`554 Go away, ${SECRET}\r\n`));
  const env = { ...stripe.settings(), ...mentor, ...mail(), LLM_MODEL: 'large' };

  expect(await troubles({ ...env, SMTP_URL: `smtp://a:${SECRET}@${rude.address}` })).toEqual([
    expect.stringMatching(/^fault Mail: .*Go away, \*\*\*/),
    'fault Stripe: The key is too restricted.',
    expect.stringMatching(/^warning Model: .* does not list large/),
  ]);
  await rude.close();
});

it('warns until the domain is registered for wallets', async () => {
  const env = { ...stripe.settings(), PUBLIC_URL: 'https://learn.example.com' };
  const aboutStripe = async () =>
    (await troubles(env)).filter((each) => each.includes(' Stripe: '));

  expect(await aboutStripe()).toEqual([
    expect.stringMatching(/^warning .*learn.example.com is not registered/),
  ]);
  stripe.domains.push('learn.example.com');
  expect(await aboutStripe()).toEqual([]);
});

it('reports each server that is down', async () => {
  const gone = await listening();
  await gone.close();

  expect(await troubles(allAt(gone.address))).toEqual(
    CONNECTIONS.map((subject) => `fault ${subject}: Nothing is listening at that address.`),
  );
});

it('gives up on each server that never answers', async () => {
  const mute = await listening();

  expect(await troubles(allAt(mute.address), { timeoutMs: 300 })).toEqual(
    expect.arrayContaining(
      CONNECTIONS.map((name) => `fault ${name}: There was no answer in time.`),
    ),
  );
  await mute.close();
});

it('reports a taken port, a broken course and a data folder that is a file', async () => {
  const other = await listening((socket) => socket.destroy());
  const file = join(folder, 'file');
  writeFileSync(file, '');

  expect(
    await troubles({ PORT: `${other.port}`, COURSE_DIR: join(folder, 'none'), DATA_DIR: file }),
  ).toEqual([
    expect.stringMatching(/^fault Course files: .*none/),
    `fault Data folder: ${file} is not a folder.`,
    `fault Backups: ${file} is not a folder.`,
    expect.stringMatching(/^fault Port: .* is in use/),
  ]);
  await other.close();
});

it.each([
  [{ TRUST_PROXY: 'loopback' }, /^fault Address: .* links in its mail lead to/],
  [{ PUBLIC_URL: 'http://academy.example' }, /^warning Address: .* unencrypted/],
  [{ PUBLIC_URL: 'https://academy.example' }, /^warning Address: The proxy is not trusted/],
  [{ PUBLIC_URL: 'https://academy.example', PAYMENTS: 'sandbox' }, /sandbox gives the course/],
])('points out the risk in %j', async (env, risk) => {
  expect(await troubles(env)).toContainEqual(expect.stringMatching(risk));
});

describe('the embedded database', () => {
  it('is refused when it is not whole', async () => {
    const DATA_DIR = join(folder, 'half');
    mkdirSync(join(DATA_DIR, 'database'), { recursive: true });

    expect(await troubles({ DATA_DIR })).toEqual([expect.stringMatching(/not a whole database/)]);
  });

  (process.env.TEST_DATABASE_URL ? it.skip : it)(
    'is found to be from a newer version, with no file touched',
    async () => {
      const DATA_DIR = await dataFolder();
      const { name, migrations } = serviceNamed('mentor');
      const later = migration('Later9000000000000', () => 'select 1');
      const connections = await connect(readSettings({ DATA_DIR }), silentLog);
      await Database.open(connections.pool, {
        name,
        migrations: [...migrations, later],
      });
      await connections.close();
      const files = () =>
        readdirSync(DATA_DIR, { recursive: true }).map(
          (file) => `${file} ${statSync(join(DATA_DIR, file)).mtimeMs}`,
        );
      const before = files();

      expect(await troubles({ DATA_DIR })).toEqual([
        'fault Database: The data was saved by a newer version of the academy (Later9000000000000).',
      ]);
      expect(files()).toEqual(before);
      removeFolder(DATA_DIR);
    },
  );
});
