import { accounts, AdminAppointmentService } from '@academy/accounts';
import { withIdleService } from '@academy/infra';
import { Database, DAY, HOUR, Settings } from '@academy/platform';
import { Client, eventually, newEmail, PASSWORD, silentLog, tokenIn } from '@academy/testing';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { academyWithClock } from '../support/academy-with-clock';

const academy = academyWithClock();
const visitor = () => new Client(academy.url);
const tokenSentTo = async (email, subject, nth) =>
  tokenIn((await academy.awaitMail(email, subject, nth)).link);
let learner, email;

beforeEach(async () => {
  learner = await Client.learner(academy.url);
  ({ email } = learner.user);
});

describe('a reset link', () => {
  const askForLink = () =>
    visitor().post('/api/auth/forgot-password', { email: email.toUpperCase() });
  const reset = (token) =>
    visitor().post('/api/auth/reset-password', { token, password: 'a new password' });

  it('sets a new password once, signs in, and signs every other device out', async () => {
    await askForLink().expect(204);
    const token = await tokenSentTo(email, /Reset/);
    await learner.get('/api/auth/user').expect(200);

    const responses = await Promise.all([reset(token), reset(token)]);
    expect(responses.map(({ body }) => body.code ?? body.emailVerified).sort()).toEqual([
      'invalid_link',
      true,
    ]);
    await learner.get('/api/auth/user').expect(401);
    await visitor().post('/api/auth/login', { email, password: PASSWORD }).expect(401);
    await Client.signIn(academy.url, email, 'a new password');
  });

  it('expires after an hour', async () => {
    await askForLink();
    const token = await tokenSentTo(email, /Reset/);
    academy.clock.advance(HOUR);
    await reset(token).expect(400);
  });

  it('ends when the password is changed', async () => {
    await askForLink();
    const token = await tokenSentTo(email, /Reset/);
    await learner
      .put('/api/profile/password', { currentPassword: PASSWORD, newPassword: 'another one' })
      .expect(200);
    await reset(token).expect(400);
  });

  it("leads to the academy's own address, whatever host the request names", async () => {
    await askForLink()
      .set('host', 'example.com')
      .set('x-forwarded-host', 'example.com')
      .expect(204);
    expect((await academy.awaitMail(email, /Reset/)).link).toContain(
      `${academy.url}/reset-password?token=`,
    );
  });

  it('is not a verification link', async () => {
    await reset(await tokenSentTo(email, /Confirm/)).expect(400);
  });

  it('is acknowledged for an unknown address too', () =>
    visitor().post('/api/auth/forgot-password', { email: newEmail() }).expect(204));
});

describe('a verification link', () => {
  const verify = (token, by = learner) => by.post('/api/auth/verify-email', { token });
  const changeTo = (address) =>
    learner.put('/api/profile/email', { email: address, currentPassword: PASSWORD }).expect(200);

  it('verifies the address once, and only for its own account', async () => {
    const token = await tokenSentTo(email, /Confirm/);
    await verify(token, await Client.learner(academy.url)).expect(400);
    expect((await verify(token).expect(200)).body.emailVerified).toBe(true);
    await verify(token).expect(400);
  });

  it('expires after two days, and can be sent again', async () => {
    const token = await tokenSentTo(email, /Confirm/);
    academy.clock.advance(2 * DAY);
    await verify(token).expect(400);

    await learner.post('/api/auth/send-verification').expect(204);
    await verify(await tokenSentTo(email, /Confirm/, 2)).expect(200);
  });

  it('moves the account to a new address only once that is confirmed, and tells the old one', async () => {
    const mistyped = newEmail();
    const wanted = newEmail();
    await changeTo(mistyped);
    expect((await changeTo(wanted)).body).toMatchObject({ email, pendingEmail: wanted });
    await verify(await tokenSentTo(mistyped, /Confirm/)).expect(400);

    const { body } = await verify(await tokenSentTo(wanted, /Confirm/)).expect(200);
    expect(body).toMatchObject({ email: wanted, pendingEmail: null, emailVerified: true });
    await Client.signIn(academy.url, wanted);
    expect((await academy.awaitMail(email, /address was changed/)).text).toContain(wanted);
  });

  describe('that is refused', () => {
    const reasonFor = async (token, by?) => {
      const { body } = await verify(token, by).expect(400);
      expect(body.code).toBe('invalid_link');
      return body.message;
    };
    async function linkToNewAddress() {
      const address = newEmail();
      await changeTo(address);
      return tokenSentTo(address, /Confirm/);
    }

    it('says that its change was replaced, or cancelled', async () => {
      const first = await linkToNewAddress();
      const second = await linkToNewAddress();
      await changeTo(email);
      const third = await linkToNewAddress();
      await learner
        .put('/api/profile/password', { currentPassword: PASSWORD, newPassword: 'another one' })
        .expect(200);

      expect(await reasonFor(first)).toContain('replaced');
      expect(await reasonFor(second)).toContain('cancelled');
      expect(await reasonFor(third)).toContain('cancelled');
    });

    it("says that it is another account's, used, or unknown", async () => {
      const token = await linkToNewAddress();
      expect(await reasonFor(token, await Client.learner(academy.url))).toContain(
        'another account',
      );
      await verify(token).expect(200);

      expect(await reasonFor(token)).toContain('already been used');
      expect(await reasonFor(await tokenSentTo(email, /Confirm/))).toContain('replaced');
      expect(await reasonFor(token.slice(1))).toContain('does not know');
    });

    it('says that it has expired, also once old links have been cleared away', async () => {
      const token = await linkToNewAddress();
      academy.clock.advance(3 * DAY);
      await Client.learner(academy.url);
      expect(await reasonFor(token)).toContain('has expired. A link works for two days');
    });
  });

  it('does not take an address that was registered in the meantime', async () => {
    const wanted = newEmail();
    await changeTo(wanted);
    const token = await tokenSentTo(wanted, /Confirm/);
    await Client.learner(academy.url, { email: wanted });
    await verify(token).expect(409);
  });
});

it("deletes an erased user's mail files, also those to an address that they have left", async () => {
  const other = await Client.learner(academy.url);
  const moved = newEmail();
  await learner.put('/api/profile/email', { email: moved, currentPassword: PASSWORD }).expect(200);
  const token = await tokenSentTo(moved, /Confirm/);
  await learner.post('/api/auth/verify-email', { token }).expect(200);
  await academy.awaitMail(email, /address was changed/);
  // As the first release wrote it, with no user's id.
  const earlier = `To: ${moved}\nSubject: Receipt\n\nThank you\n`;
  writeFileSync(join(academy.env.DATA_DIR, 'mail', 'earlier.eml'), earlier);

  await learner.post('/api/profile/deletion', { currentPassword: PASSWORD }).expect(204);

  const filesTo = (...addresses) => academy.mail().filter(({ to }) => addresses.includes(to));
  await eventually(() => expect(filesTo(email, moved)).toEqual([]));
  expect(filesTo(other.user.email)).toHaveLength(1);
});

it('no event holds a name, an address or a password', async () => {
  await learner.patch('/api/profile', { firstName: 'Zygmunt' }).expect(200);
  const events = JSON.stringify(await academy.query('select * from accounts.events'));
  expect(events).toContain(learner.user.id);
  expect(events).not.toMatch(/Zygmunt|example\.com|argon2/);
});

describe('a link from `academy admin`', () => {
  const password = 'a chosen password';
  const use = (token) => visitor().authenticate('/api/auth/reset-password', { token, password });
  const logIn = () => visitor().post('/api/auth/login', { email, password: PASSWORD });

  async function appoint(address) {
    const db = await Database.open(academy.pool(), accounts);
    const platform = { db, settings: new Settings(), log: silentLog, clock: academy.clock };
    const { outcome, link } = await withIdleService(accounts, platform, (app) =>
      app.get(AdminAppointmentService).appoint(address, 'Rui'),
    );
    return { outcome, token: tokenIn(link) };
  }

  it('makes a new admin, and only the latest link works', async () => {
    const address = newEmail();
    const first = await appoint(address);
    const second = await appoint(address);

    expect([first.outcome, second.outcome]).toEqual(['created', 'recovered']);
    await visitor().post('/api/auth/reset-password', { token: first.token, password }).expect(400);
    expect((await use(second.token)).user).toMatchObject({ role: 'admin', firstName: 'Rui' });
  });

  it('promotes a verified learner, who keeps their password until it is used', async () => {
    const token = await tokenSentTo(email, /Verify|Confirm/i);
    await learner.post('/api/auth/verify-email', { token }).expect(200);

    expect((await appoint(email)).outcome).toBe('promoted');
    expect((await logIn().expect(200)).body.role).toBe('admin');
  });

  it('gives nothing to whoever registered the address without proving it', async () => {
    const { outcome, token } = await appoint(email);

    expect(outcome).toBe('reclaimed');
    await logIn().expect(401);
    // Refused either way: the gateway may still remember the sign-in, as a learner's.
    expect([401, 403]).toContain((await learner.get('/api/admin/users')).status);
    const admin = await use(token);
    await eventually(async () => {
      const timeline = await admin.read(`/api/admin/users/${learner.user.id}/timeline`);
      expect(JSON.stringify(timeline)).toContain('role-changed');
    });
  });
});
