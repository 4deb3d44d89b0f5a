import {
  Client,
  createStaff,
  eventually,
  openLiveStream,
  PASSWORD,
  readBody,
} from '@academy/testing';
import { addAuthenticator, afterPassword, codeAt } from '@academy/testing/two-step';
import { randomUUID } from 'node:crypto';

const url = process.env.ACADEMY_URL;
const PATH = '/api/profile/two-step';
const PROOF = { currentPassword: PASSWORD };
let admin;

beforeAll(async () => {
  admin = await Client.admin(url);
});

/** Staff, since a learner would first have to open a mailed link. */
async function protectedMember() {
  const member = await createStaff(admin, 'support');
  const { secret, recoveryCodes } = await addAuthenticator(member, new Date());
  return { member, secret, recoveryCodes, begin: () => afterPassword(url, member.user.email) };
}

const sendCode = (browser, code) => browser.post('/api/auth/second-step', { code });
const expectSignedOut = (client) => eventually(() => client.get('/api/auth/user').expect(401));

describe('an authenticator app', () => {
  it('needs the password and a right code, and then signs out the other devices', async () => {
    const member = await createStaff(admin, 'support');
    const elsewhere = await Client.signIn(url, member.user.email);
    await member.post(`${PATH}/authenticator-setup`, { currentPassword: 'wrong' }).expect(400);
    const { secret, uri } = await readBody(member.post(`${PATH}/authenticator-setup`, PROOF));
    expect(uri).toMatch(new RegExp(`^otpauth://totp/.*secret=${secret}`));

    const code = codeAt(secret, Date.now());
    await elsewhere.post(`${PATH}/authenticator`, { code }).expect(400);
    await member.post(`${PATH}/authenticator`, { code: '12345' }).expect(400);
    expect((await member.read('/api/auth/user')).hasTwoStep).toBe(false);

    const { recoveryCodes } = await readBody(member.post(`${PATH}/authenticator`, { code }));
    expect(recoveryCodes).toHaveLength(10);
    await expectSignedOut(elsewhere);
    await eventually(async () =>
      expect((await member.read('/api/auth/user')).hasTwoStep).toBe(true),
    );
    expect((await admin.read(`/api/admin/users/${member.user.id}`)).hasTwoStep).toBe(true);
  });

  it('is not for an address that nobody has verified, unless it replaces one', async () => {
    const learner = await Client.learner(url);
    const { body } = await learner.post(`${PATH}/authenticator-setup`, PROOF).expect(409);
    expect(body.code).toBe('verification_required');

    const { member } = await protectedMember();
    await admin.delete(`/api/admin/users/${member.user.id}/staff-roles/support`).expect(204);
    await member.post(`${PATH}/authenticator-setup`, PROOF).expect(200);
  });

  it('finishes a sign-in with a code that works once, even when it is sent twice at once', async () => {
    const { member, secret, begin } = await protectedMember();
    const browsers = [await begin(), await begin()];
    await browsers[0].get('/api/auth/user').expect(401);
    expect(await browsers[0].read('/api/auth/second-step')).toEqual({
      methods: ['authenticator', 'recovery-code'],
    });

    const code = codeAt(secret, Date.now() + 30_000).replace(/^.../, '$& ');
    await sendCode(new Client(url), code).expect(400);
    const answers = await Promise.all(browsers.map((browser) => sendCode(browser, code)));
    expect(answers.map(({ status, body }) => [status, body.id ?? body.fields.code]).sort()).toEqual(
      [
        [200, member.user.id],
        [400, 'Has been used. Wait for the next one'],
      ],
    );
  });

  it('looks at five guesses sent at once, and then takes only a recovery code', async () => {
    const { secret, recoveryCodes, begin } = await protectedMember();
    const browsers = [await begin(), await begin()];
    const answers = await Promise.all(
      Array.from({ length: 8 }, (_, index) => sendCode(browsers[index % 2], 'wrong')),
    );
    expect(
      answers
        .map(({ status }) => status)
        .sort()
        .join(),
    ).toBe('400,400,400,400,400,429,429,429');
    const owner = await begin();
    await sendCode(owner, codeAt(secret, Date.now() + 30_000))
      .expect(429)
      .expect('retry-after', /^\d+$/);
    await sendCode(owner, recoveryCodes[0]).expect(200);
  });

  it('is removed with the password, which alone signs in again', async () => {
    const { member } = await protectedMember();
    const removal = `${PATH}/factors/${(await member.read(PATH)).authenticator.id}/removal`;
    await member.post(removal, { currentPassword: 'wrong' }).expect(400);
    await (await Client.learner(url)).post(removal, PROOF).expect(404);
    await member.post(removal, PROOF).expect(204);

    expect(await member.read(PATH)).toEqual({
      authenticator: null,
      passkeys: [],
      recoveryCodesLeft: 0,
    });
    expect((await Client.signIn(url, member.user.email)).user.hasTwoStep).toBe(false);
  });
});

it('takes each recovery code once, and none that was replaced', async () => {
  const { member, recoveryCodes, begin } = await protectedMember();
  const browser = await begin();
  const spent = Object.assign(new Client(url), { cookie: browser.cookie });
  await browser.authenticate('/api/auth/second-step', { code: recoveryCodes[0].toUpperCase() });
  expect((await browser.read(PATH)).recoveryCodesLeft).toBe(9);
  expect((await sendCode(spent, recoveryCodes[1]).expect(400)).body.code).toBe('sign_in_expired');

  const next = await begin();
  await sendCode(next, recoveryCodes[0]).expect(400);
  const renewed = await readBody(member.post(`${PATH}/recovery-codes`, PROOF));
  await sendCode(next, recoveryCodes[1]).expect(400);
  await sendCode(next, renewed.recoveryCodes[0]).expect(200);
});

it('keeps no secret for a repeated request, or for the download of data', async () => {
  const { member, secret, recoveryCodes } = await protectedMember();
  const data = await member.read('/api/profile/data');
  expect(data.account.twoStep).toMatchObject({ recoveryCodesLeft: 10 });
  expect([secret, ...recoveryCodes].filter((text) => JSON.stringify(data).includes(text))).toEqual(
    [],
  );

  for (const route of ['authenticator-setup', 'recovery-codes']) {
    const send = () =>
      readBody(member.post(`${PATH}/${route}`, PROOF).set('idempotency-key', route));
    expect(await send()).not.toEqual(await send());
  }
});

it("lets an admin reset someone else's, which is audited", async () => {
  const { member, recoveryCodes, begin } = await protectedMember();
  const pending = await begin();
  const path = ({ user }) => `/api/admin/users/${user.id}/two-step`;
  await (await createStaff(admin, 'support')).delete(path(member)).expect(403);
  await admin.delete(path(admin)).expect(409);
  await admin.delete(path(member)).expect(204);

  await expectSignedOut(member);
  await sendCode(pending, recoveryCodes[0]).expect(400);
  expect((await Client.signIn(url, member.user.email)).user.hasTwoStep).toBe(false);
  await eventually(async () =>
    expect(await admin.read(`/api/admin/audit?id=${member.user.id}`)).toContainEqual(
      expect.objectContaining({ route: 'DELETE /api/admin/users/:id/two-step' }),
    ),
  );
});

describe('devices', () => {
  const DEVICES = '/api/profile/devices';

  it('are listed in words, and one is signed out with its live stream', async () => {
    const learner = await Client.learner(url);
    const response = await new Client(url)
      .post('/api/auth/login', { email: learner.user.email, password: PASSWORD })
      .set('user-agent', 'Mozilla/5.0 (Android 15; Mobile; rv:133.0) Gecko/133.0 Firefox/133.0');
    const phone = Object.assign(new Client(url), {
      cookie: response.get('Set-Cookie')[0].split(';')[0],
    });
    const stream = await openLiveStream(phone);
    const devices = await learner.read(DEVICES);
    expect(devices).toMatchObject([
      { name: null, isCurrent: true },
      { name: 'Firefox on Android', isCurrent: false },
    ]);

    await (await Client.learner(url)).delete(`${DEVICES}/${devices[1].id}`).expect(404);
    await learner.delete(`${DEVICES}/${devices[1].id}`).expect(204);
    await stream.ended;
    await expectSignedOut(phone);
    expect(await learner.read(DEVICES)).toEqual([devices[0]]);
  });

  it('are all signed out, but for the one that asks', async () => {
    const learner = await Client.learner(url);
    const elsewhere = await Client.signIn(url, learner.user.email);
    await learner.delete(`${DEVICES}?except=${randomUUID()}`).expect(400);
    await elsewhere.get('/api/auth/user').expect(200);

    const [{ id }] = await learner.read(DEVICES);
    await learner.delete(`${DEVICES}?except=${id}`).expect(204);
    await expectSignedOut(elsewhere);
    await learner.get('/api/auth/user').expect(200);
  });
});
