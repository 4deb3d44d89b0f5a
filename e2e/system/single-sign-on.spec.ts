import { DAY } from '@academy/platform';
import { Client, newEmail, PASSWORD, tokenIn } from '@academy/testing';
import { addAuthenticator } from '@academy/testing/two-step';
import { randomUUID } from 'node:crypto';
import { academyWithClock } from '../support/academy-with-clock';
import { startIdentityProvider } from '../support/identity-provider';
import { imported } from '../support/transfers';

const provider = await startIdentityProvider();
const academy = academyWithClock(provider.settings);

beforeAll(() => provider.register(`${academy.url}/api/auth/sso/callback`));
afterAll(() => provider.stop());

/** Keeps cookies and follows redirects, as a browser does. */
class Browser {
  cookies = new Map();

  async step(address) {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(address, { redirect: 'manual', headers: { cookie } });
    for (const header of response.headers.getSetCookie())
      this.cookies.set(.../^(.*?)=(.*?);/.exec(header).slice(1));
    return response;
  }

  /** Returns the first address on the way that `until` accepts, or else the last. */
  async follow(address, until = () => false) {
    const url = new URL(address, academy.url);
    const next = until(url) ? null : (await this.step(url)).headers.get('location');
    return next ? this.follow(new URL(next, url), until) : url;
  }

  toCallback = (query = '') =>
    this.follow(`/api/auth/sso?${query}`, ({ pathname }) => pathname.endsWith('/callback'));
  user = async () => (await this.step(`${academy.url}/api/auth/user`)).json();
}

const person = (claims) => ({
  sub: randomUUID(),
  email: newEmail(),
  email_verified: true,
  ...claims,
});

async function signIn(claims, query = '') {
  provider.signInAs(claims);
  const browser = new Browser();
  const page = await browser.follow(`/api/auth/sso?${query}`);
  return { path: page.pathname, error: page.searchParams.get('error'), user: await browser.user() };
}

async function failures() {
  const admin = await Client.admin(academy.url);
  return (await admin.read('/api/admin/system/single-sign-on')).failures;
}

it('is offered, makes an account at the first sign-in, and returns to where the user was', async () => {
  expect((await new Client(academy.url).read('/api/site')).singleSignOn).toBe(true);

  const ana = person({ given_name: 'Ana', family_name: 'Lee' });
  const { path, user } = await signIn(ana, 'returnTo=/courses&timeZone=Europe/Madrid');
  expect(path).toBe('/courses');
  expect(user).toMatchObject({
    email: ana.email,
    emailVerified: true,
    firstName: 'Ana',
    lastName: 'Lee',
    timeZone: 'Europe/Madrid',
    hasPassword: false,
    role: 'learner',
  });
});

it('knows a person by issuer and subject, after their address has changed', async () => {
  const ana = person();
  const { id } = (await signIn(ana)).user;
  expect((await signIn({ ...ana, email: newEmail() })).user).toMatchObject({
    id,
    email: ana.email,
  });
});

it('joins an existing account only when both sides have verified the address', async () => {
  const learner = await Client.learner(academy.url);
  const { id, email } = learner.user;
  const refused = { path: '/sign-in', error: 'sso_email_taken', user: { statusCode: 401 } };
  expect(await signIn(person({ email }))).toMatchObject(refused);

  await learner.post('/api/auth/verify-email', {
    token: tokenIn((await academy.awaitMail(email, /Confirm/)).link),
  });
  expect(await signIn(person({ email, email_verified: false }))).toMatchObject(refused);
  expect((await signIn(person({ email }))).user.id).toBe(id);
});

it("joins an existing account on Entra's xms_edov, and tells the admin when that is missing", async () => {
  const learner = await Client.learner(academy.url);
  const { id, email } = learner.user;
  await learner.post('/api/auth/verify-email', {
    token: tokenIn((await academy.awaitMail(email, /Confirm/)).link),
  });
  const atEntra = (claims) => person({ email, email_verified: undefined, ...claims });

  expect((await signIn(atEntra())).error).toBe('sso_email_taken');
  expect((await failures())[0].reason).toMatch(/provider does not say.*xms_edov/);
  expect((await signIn(atEntra({ xms_edov: '1' }))).user.id).toBe(id);
});

it('goes to the provider once more, and only once, when a refusal of the client spends the code', async () => {
  const spent = ['invalid_client', 'invalid_grant'];
  provider.refuseNext(...spent);
  expect(await signIn(person(), 'returnTo=/courses&timeZone=Asia/Tokyo')).toMatchObject({
    path: '/courses',
    user: { timeZone: 'Asia/Tokyo' },
  });

  provider.refuseNext(...spent, ...spent);
  expect((await signIn(person())).error).toBe('sso_failed');
  expect((await failures())[0].reason).toMatch(/invalid_client$/);
});

it('shows the admin the failures that other gateways met, for a week', async () => {
  const insert = 'insert into accounts.single_sign_on_failures values ($1, $2)';
  await academy.query(insert, ['Six days ago', academy.clock.after(-6 * DAY)]);
  await academy.query(insert, ['Eight days ago', academy.clock.after(-8 * DAY)]);

  const reasons = (await failures()).map(({ reason }) => reason);
  expect(reasons.at(-1)).toBe('Six days ago');
});

it('shows the admin each reason for a failure once, newest first', async () => {
  await signIn(undefined);
  await signIn(person({ email: undefined }));
  await signIn(undefined);

  const reasons = (await failures()).map(({ reason }) => reason);
  expect(reasons.slice(0, 2)).toEqual([
    'The browser came back from the provider with access_denied',
    'The provider gave no e-mail address.',
  ]);
  expect(new Set(reasons).size).toBe(reasons.length);
});

it('opens an imported account that nobody has entered, and gives it the name that it lacks', async () => {
  const admin = await Client.admin(academy.url);
  const email = newEmail();
  await imported(admin, 'learners', email, { apply: true });

  expect((await signIn(person({ email, email_verified: false }))).error).toBe('sso_email_taken');
  expect((await signIn(person({ email, given_name: 'Ana' }))).user).toMatchObject({
    email,
    emailVerified: true,
    firstName: 'Ana',
  });
});

it('leaves the name empty, to be asked for, when the provider gives none', async () => {
  expect((await signIn(person())).user.firstName).toBe('');
});

it("shuts out someone who claimed another's address, once its owner resets the password", async () => {
  const squatter = person({ email_verified: false });
  expect((await signIn(squatter)).user.emailVerified).toBe(false);

  const owner = new Client(academy.url);
  await owner.post('/api/auth/forgot-password', { email: squatter.email });
  const token = tokenIn((await academy.awaitMail(squatter.email, /Reset/)).link);
  await owner.authenticate('/api/auth/reset-password', { token, password: PASSWORD });
  expect((await signIn(squatter)).error).toBe('sso_email_taken');
});

it('lets two tabs sign in at once, to one account', async () => {
  provider.signInAs(person());
  const browser = new Browser();
  const callbacks = [
    await browser.toCallback('returnTo=/courses'),
    await browser.toCallback('returnTo=/profile'),
  ];
  const pages = await Promise.all(callbacks.map((callback) => browser.follow(callback)));
  expect(pages.map(({ pathname }) => pathname)).toEqual(['/courses', '/profile']);
});

it("moves to the academy's own address first, when it was opened by another name", async () => {
  const begin = (path) => new Client(academy.url).get(path).set('host', 'localhost').expect(302);
  const moved = '/api/auth/sso?returnTo=%2Fcourses&moved=1';
  await begin('/api/auth/sso?returnTo=/courses').expect('location', academy.url + moved);
  expect((await begin(moved)).get('location')).toContain(provider.settings.OIDC_ISSUER);
});

it('is only the first step for an account with two-step sign-in, also once it is linked', async () => {
  const ana = await Client.learner(academy.url);
  const token = tokenIn((await academy.awaitMail(ana.user.email, /^Confirm/)).link);
  await ana.post('/api/auth/verify-email', { token }).expect(200);
  const { recoveryCodes } = await addAuthenticator(ana, academy.clock.now());
  provider.signInAs(person({ email: ana.user.email }));

  for (const code of recoveryCodes.slice(0, 2)) {
    const browser = new Browser();
    const page = await browser.follow('/api/auth/sso?returnTo=/courses');
    expect(page.pathname + page.search).toBe('/sign-in/second-step?returnTo=%2Fcourses');
    expect((await browser.user()).statusCode).toBe(401);

    const cookie = `academy_second_step=${browser.cookies.get('academy_second_step')}`;
    await new Client(academy.url)
      .post('/api/auth/second-step', { code })
      .set({ cookie })
      .expect(200);
  }
});

it('refuses a callback in a browser that did not begin the sign-in', async () => {
  provider.signInAs(person());
  const callback = await new Browser().toCallback();

  const other = new Browser();
  expect((await other.follow(callback)).searchParams.get('error')).toBe('sso_failed');
  expect((await other.user()).statusCode).toBe(401);
});

it.each([
  ['the person declines', undefined, 'sso_failed'],
  ['the provider gives no address', person({ email: undefined }), 'sso_no_email'],
])('explains when %s', async (_, claims, error) => {
  expect(await signIn(claims)).toMatchObject({
    path: '/sign-in',
    error,
    user: { statusCode: 401 },
  });
});
