import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { readSettings } from './read-settings';
import { Settings } from './settings';

const stripe = (STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY) => ({
  STRIPE_SECRET_KEY,
  STRIPE_PUBLISHABLE_KEY,
  STRIPE_WEBHOOK_SECRET: 'whsec_1',
});

it('.env.example lists every setting with its default', () => {
  const defaults = Object.entries(new Settings()).map(([name, value]) => [
    name,
    String(value ?? ''),
  ]);
  expect({ ...parseEnv(readFileSync('.env.example', 'utf8')) }).toEqual(
    Object.fromEntries(defaults),
  );
});

it.each([
  [{}, 'http://127.0.0.1:3000'],
  [{ PORT: '', HOST: '0.0.0.0' }, 'http://localhost:3000'],
  [{ HOST: '::1', PORT: '80' }, 'http://[::1]:80'],
  [{ PUBLIC_URL: 'https://Academy.example.com/' }, 'https://academy.example.com'],
])('with %j the address is %s', (env, address) => {
  expect(readSettings(env).address).toBe(address);
});

it.each([
  ['https://learn.example.com', true],
  ['http://localhost:3000', true],
  ['http://learn.example.com', false],
  ['https://192.0.2.1', false],
  ['https://[2001:db8::1]', false],
])('knows whether passkeys work at %s', (PUBLIC_URL, doTheyWork) => {
  expect(readSettings({ PUBLIC_URL }).passkeyOrigin).toBe(doTheyWork ? PUBLIC_URL : null);
});

it.each([
  [{ PORT: 'eighty' }, 'PORT'],
  [{ PORT: '70000' }, 'PORT'],
  [{ PUBLIC_URL: 'academy.example.com' }, 'PUBLIC_URL'],
  [{ PUBLIC_URL: 'https://example.com/academy' }, 'PUBLIC_URL'],
  [{ DATABASE_URL: 'mysql://localhost/academy' }, 'DATABASE_URL'],
  [{ ACCESS_MODE: 'free' }, 'ACCESS_MODE'],
  [{ TRUST_PROXY: 'true' }, 'TRUST_PROXY'],
  [{ TRUST_PROXY: '10.0.0.0/33' }, 'TRUST_PROXY'],
  [{ EMBEDDING_MODEL: 'minilm' }, 'EMBEDDING_MODEL'],
  [{ EMBEDDING_MODEL: 'acme/tiny@../..' }, 'EMBEDDING_MODEL'],
  [{ EMBEDDING_MODEL_SHA256: 'abc' }, 'EMBEDDING_MODEL_SHA256'],
  [{ RATE_LIMIT_FACTOR: '0' }, 'RATE_LIMIT_FACTOR'],
  [{ ADMIN_EMAIL: 'admin@example.com' }, 'ADMIN_PASSWORD'],
  [{ SMTP_URL: 'smtp://localhost' }, 'MAIL_FROM'],
  [{ STRIPE_SECRET_KEY: 'sk_test_1' }, 'STRIPE_PUBLISHABLE_KEY'],
  [stripe('sk_live_1', 'pk_test_1'), 'STRIPE_PUBLISHABLE_KEY'],
  // It is sent to every browser.
  [stripe('sk_live_1', 'sk_live_1'), 'STRIPE_PUBLISHABLE_KEY'],
  [{ STRIPE_API_URL: 'http://api.example.com' }, 'STRIPE_API_URL'],
  [{ OIDC_ISSUER: 'http://id.example.com', OIDC_CLIENT_ID: 'academy' }, 'OIDC_ISSUER'],
])('refuses %j, naming %s', (env, name) => {
  expect(() => readSettings(env)).toThrow(`Bad setting ${name}: `);
});

it.each(['pa/ss', '12/ss', '12#ss', '12?ss', '/pass'])(
  'says how to write the SMTP password %s',
  (password) => {
    const env = { SMTP_URL: `smtp://a@b.example:${password}@c.example`, MAIL_FROM: 'a@b.example' };
    expect(() => readSettings(env)).toThrow(/^Bad setting SMTP_URL: .*write \/ as %2F/);
  },
);

it('does not repeat a value, which may be a secret', () => {
  expect(() =>
    readSettings({ ADMIN_EMAIL: 'admin@example.com', ADMIN_PASSWORD: 'hunter2' }),
  ).toThrow(/^Bad setting ADMIN_PASSWORD: Must be at least 8 characters\.$/);
});
