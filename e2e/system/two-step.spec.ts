import { jest } from '@jest/globals';
import { backUp, restoreBackup, startAcademy } from '@academy/infra';
import { Log, MINUTE, readSettings } from '@academy/platform';
import {
  ADMIN,
  announcing,
  awaitMail,
  Client,
  createInstructor,
  createStaff,
  dataFolder,
  PASSWORD,
  readBody,
  removeFolder,
  silentLog,
  temporaryFolder,
  TEST_SETTINGS,
  TestClock,
  tokenIn,
} from '@academy/testing';
import { scratchDatabase } from '@academy/testing/scratch-database';
import {
  addAuthenticator,
  afterFirstStep,
  afterPassword,
  codeAt,
  FakePasskey,
} from '@academy/testing/two-step';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Shutdown } from '../../infra/src/shutdown';
import { command } from '../support/command';
import { COURSE_DIR } from '../support/tiny-course';

// One academy is used, backed up, and then restored with its journal and without.

/** Passkeys are bound to this, whatever address a request goes to. */
const PUBLIC_URL = 'https://learn.example.com';
const PATH = '/api/profile/two-step';
const POLICY = '/api/admin/two-step-policy';
const PROOF = { currentPassword: PASSWORD };

const [shutdown, home] = [new Shutdown(), temporaryFolder()];
const file = join(home, 'monday.backup');
const clock = new TestClock(new Date().toISOString());
let env, running, url, admin;

async function useNewDatabase() {
  const [DATA_DIR, database] = [await dataFolder(), await scratchDatabase()];
  shutdown.add(() => database.drop());
  shutdown.add(() => removeFolder(DATA_DIR));
  env = { ...TEST_SETTINGS, ...database.env, DATA_DIR, COURSE_DIR, PUBLIC_URL };
}

async function start() {
  running = await startAcademy(readSettings(env), silentLog, clock);
  url = `http://127.0.0.1:${running.settings.PORT}`;
}

/** Returns the report. */
async function restore() {
  await useNewDatabase();
  const { report } = await restoreBackup(file, readSettings(env), silentLog);
  return report.join('\n');
}

const mailTo = ({ user }, subject) => awaitMail(env.DATA_DIR, user.email, subject);
const begin = ({ user }, password) => afterPassword(url, user.email, password);
const sendCode = (browser, code) => browser.post('/api/auth/second-step', { code });
const removeFactor = (client, { id }) => client.post(`${PATH}/factors/${id}/removal`, PROOF);

/** The status, or the refusal's code. */
async function usePasskey(passkey, browser = new Client(url), ceremony = {}) {
  const assertion = await passkey.assert(browser, ceremony);
  const { status, body } = await browser.post('/api/auth/passkey', assertion);
  return body.code ?? status;
}

async function verifiedLearner() {
  const learner = await Client.learner(url);
  const token = tokenIn((await mailTo(learner, /^Confirm/)).link);
  await learner.post('/api/auth/verify-email', { token }).expect(200);
  return learner;
}

async function learnerWithApp() {
  const learner = await verifiedLearner();
  return Object.assign(learner, await addAuthenticator(learner, clock.now()));
}

async function learnerWithPasskey() {
  const [learner, passkey] = [await verifiedLearner(), new FakePasskey(PUBLIC_URL)];
  return Object.assign(learner, { passkey }, await passkey.addTo(learner));
}

beforeAll(async () => {
  shutdown.add(() => removeFolder(home));
  await useNewDatabase();
  await start();
  admin = await Client.admin(url);
}, 120_000);

afterAll(async () => {
  await running.stop();
  await shutdown.run();
});

it('is not got round by a password reset, which ends a sign-in that was half done', async () => {
  const ana = await learnerWithApp();
  const halfDone = await begin(ana);
  await new Client(url).post('/api/auth/forgot-password', { email: ana.user.email }).expect(204);
  const token = tokenIn((await mailTo(ana, /^Reset/)).link);
  const reset = new Client(url).post('/api/auth/reset-password', {
    token,
    password: 'a new password',
  });
  const browser = await afterFirstStep(url, reset);

  await browser.get('/api/auth/user').expect(401);
  await ana.get('/api/auth/user').expect(401);
  await sendCode(halfDone, ana.recoveryCodes[0]).expect(400);
  await sendCode(browser, ana.recoveryCodes[0]).expect(200);
  await begin(ana, 'a new password');
  expect((await mailTo(ana, /^A recovery code was used/)).text).toContain('9 left');
});

it('pauses for longer after each wrong code, warns the owner, and ends after ten minutes', async () => {
  const ana = await learnerWithApp();
  const [browser, slow] = [await begin(ana), await begin(ana)];
  const sendRightCode = (from) => sendCode(from, codeAt(ana.secret, clock.now()));
  for (let count = 0; count < 5; count++) await sendCode(browser, 'wrong').expect(400);
  await sendRightCode(browser).expect(429).expect('retry-after', '60');
  await mailTo(ana, /^Someone is trying codes/);

  clock.advance(MINUTE);
  await sendCode(browser, 'wrong').expect(400);
  await sendRightCode(browser).expect(429).expect('retry-after', '120');
  clock.advance(2 * MINUTE);
  await sendRightCode(browser).expect(200);

  clock.advance(7 * MINUTE);
  expect((await sendRightCode(slow).expect(400)).body.code).toBe('sign_in_expired');
});

describe('a passkey', () => {
  it('counts as both steps, and the password alone then opens nothing', async () => {
    const ana = await learnerWithPasskey();
    expect(ana.recoveryCodes).toHaveLength(10);
    await mailTo(ana, /^A passkey was added/);
    expect(await usePasskey(ana.passkey)).toBe(200);
    expect(await (await begin(ana)).read('/api/auth/second-step')).toEqual({
      methods: ['passkey', 'recovery-code'],
    });

    const [passkey] = (await ana.read(PATH)).passkeys;
    await admin.patch(`${PATH}/passkeys/${passkey.id}`, { name: 'Mine' }).expect(404);
    await ana.patch(`${PATH}/passkeys/${passkey.id}`, { name: ' Phone ' }).expect(204);
    expect((await ana.read(PATH)).passkeys).toMatchObject([
      { name: 'Phone', lastUsedAt: clock.now().toISOString() },
    ]);

    await removeFactor(ana, passkey).expect(204);
    expect((await mailTo(ana, /^A passkey was removed/)).text).toContain('now off');
    expect(await usePasskey(ana.passkey)).toBe('unknown_passkey');
  });

  it('needs the right site, a verified user, its own key, and a challenge that is new', async () => {
    const { passkey } = await learnerWithPasskey();
    const browser = new Client(url);
    const send = (assertion) => browser.post('/api/auth/passkey', assertion);
    expect(await usePasskey(passkey, browser, { origin: url })).toBe('invalid_passkey');
    expect(await usePasskey(passkey, browser, { isUserVerified: false })).toBe('invalid_passkey');

    const [first, late] = [await passkey.assert(browser), await passkey.assert(browser)];
    await send({ ...first, signature: late.signature }).expect(400);
    await send(first).expect(200);
    await send(first).expect(400);
    clock.advance(5 * MINUTE);
    await send(late).expect(400);
  });

  it('is added only by whoever gave the password, and to one account', async () => {
    const [ana, ben] = [await learnerWithPasskey(), await verifiedLearner()];
    const options = await readBody(ben.post(`${PATH}/passkey-options`, PROOF));
    await ana
      .post(`${PATH}/passkeys`, new FakePasskey(PUBLIC_URL).create(options, 'A'))
      .expect(400);
    await ben.post(`${PATH}/passkeys`, ana.passkey.create(options, 'B')).expect(409);
    expect((await ben.read('/api/auth/user')).hasTwoStep).toBe(false);
  });

  it('is erased with its account', async () => {
    const ana = await learnerWithPasskey();
    await ana.post('/api/profile/deletion', PROOF).expect(204);
    expect(await usePasskey(ana.passkey)).toBe('unknown_passkey');
  });
});

it('can be required of staff, who until then act as learners', async () => {
  const checklist = async () =>
    (await admin.read('/api/admin/launch-checklist')).find(({ id }) => id === 'two-step').status;
  const [support, instructor] = [
    await createStaff(admin, 'support'),
    await createInstructor(admin, 'main'),
  ];
  await instructor.get('/api/modules/weighing').expect(200);
  expect(await checklist()).toBe('todo');

  await admin.put(POLICY, { requiredOfStaff: true }).expect(409);
  await addAuthenticator(admin, clock.now(), ADMIN.password);
  const policy = await readBody(admin.put(POLICY, { requiredOfStaff: true }));
  expect(policy.staffWithoutTwoStep.map(({ id }) => id)).toEqual([
    instructor.user.id,
    support.user.id,
  ]);
  expect(await checklist()).toBe('done');

  const refusals = [
    await support.get('/api/admin/users'),
    await instructor.post('/api/admin/modules').type('json').set(announcing(1_000_000)).send('{'),
    await instructor.get('/api/modules/weighing'),
    await (await Client.learner(url)).get('/api/admin/users'),
  ];
  expect(refusals.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
    '403 two_step_required',
    '403 two_step_required',
    '403 access_required',
    '403 admin_required',
  ]);

  await addAuthenticator(support, clock.now());
  await support.get('/api/admin/users').expect(200);
  await removeFactor(support, (await support.read(PATH)).authenticator).expect(409);
  await admin.delete(`/api/admin/users/${support.user.id}/two-step`).expect(204);
  await mailTo(support, /was reset/);

  await admin.put(POLICY, { requiredOfStaff: false }).expect(200);
  await instructor.get('/api/modules/weighing').expect(200);
});

describe('a restore', () => {
  let spender, finance, remover, newcomer, quitter, lostDevice, lostKey, firstBackupFolder;

  beforeAll(async () => {
    [spender, quitter] = [await learnerWithApp(), await learnerWithApp()];
    [remover, newcomer] = [await learnerWithPasskey(), await verifiedLearner()];
    finance = await createStaff(admin, 'finance');
    lostKey = new FakePasskey(PUBLIC_URL);
    await lostKey.addTo(remover, 'Lost');
    lostDevice = await new Client(url).authenticate(
      '/api/auth/passkey',
      await lostKey.assert(remover),
    );
    await backUp(file, running.settings, silentLog);

    await sendCode(await begin(spender), spender.recoveryCodes[0]).expect(200);
    const { passkeys } = await remover.read(PATH);
    await removeFactor(
      remover,
      passkeys.find(({ name }) => name === 'Lost'),
    ).expect(204);
    await remover.delete(
      `/api/profile/devices/${(await remover.read('/api/profile/devices'))[1].id}`,
    );
    await removeFactor(quitter, (await quitter.read(PATH)).authenticator).expect(204);
    await addAuthenticator(newcomer, clock.now());
    await admin.put(POLICY, { requiredOfStaff: true }).expect(200);
    firstBackupFolder = running.settings.backupFolder;
    await running.stop();
  }, 120_000);

  const here = ({ cookie }) => Object.assign(new Client(url), { cookie });

  it('finds no recovery code in the backup, and no key in the journal', () => {
    const backup = gunzipSync(readFileSync(file)).toString();
    expect(backup.split(spender.secret)).toHaveLength(2);
    expect(spender.recoveryCodes.filter((code) => backup.includes(code))).toEqual([]);

    const folder = join(firstBackupFolder, 'journal');
    const [name] = readdirSync(folder, { recursive: true }).filter((each) =>
      each.endsWith('.jsonl'),
    );
    expect(readFileSync(join(folder, name), 'utf8')).not.toContain(quitter.secret);
  });

  it('undoes no removal, and lets no password in alone where it did not before', async () => {
    const report = await restore();
    await start();

    const browser = await begin(spender);
    await sendCode(browser, spender.recoveryCodes[0]).expect(400);
    await sendCode(browser, spender.recoveryCodes[1]).expect(200);
    expect([await usePasskey(lostKey), await usePasskey(remover.passkey)]).toEqual([
      'unknown_passkey',
      200,
    ]);
    await here(lostDevice).get('/api/auth/user').expect(401);
    await here(remover).get('/api/auth/user').expect(200);
    await Client.signIn(url, quitter.user.email);
    expect((await here(admin).read(POLICY)).requiredOfStaff).toBe(true);

    expect(await (await begin(newcomer)).read('/api/auth/second-step')).toEqual({ methods: [] });
    expect(report).toContain(`Account ${newcomer.user.id} has lost its two-step sign-in`);
    await mailTo(newcomer, /needs to be reset/);
    await here(admin).delete(`/api/admin/users/${newcomer.user.id}/two-step`).expect(204);
    await Client.signIn(url, newcomer.user.email);
  }, 120_000);

  describe('without the journal', () => {
    let report, recovery;

    beforeAll(async () => {
      await running.stop();
      for (const folder of [firstBackupFolder, running.settings.backupFolder]) {
        rmSync(folder, { recursive: true });
      }
      report = await restore();
      recovery = await command(['admin', ADMIN.email], env);
      await start();
    }, 120_000);

    it('ends every recovery code, and lets no passkey in alone until it follows a password', async () => {
      expect(report).toContain('No recovery code works');
      await sendCode(await begin(spender), spender.recoveryCodes[0]).expect(400);
      expect((await mailTo(spender, /check your two-step/)).text).toContain('may work again');
      await mailTo(finance, /two-step sign-in is off/);

      expect(await usePasskey(lostKey)).toBe('first_step_required');
      expect(await usePasskey(lostKey, await begin(spender))).toBe('first_step_required');
      expect(await usePasskey(remover.passkey, await begin(remover))).toBe(200);
      expect(await usePasskey(remover.passkey)).toBe(200);
    });

    it('leaves `academy admin` to let in an owner who has no factor left', async () => {
      expect(recovery).toEqual({ code: 0, output: expect.stringContaining('sign-in is now off') });
      const reset = { token: tokenIn(recovery.output), password: PASSWORD };
      const owner = await new Client(url).authenticate('/api/auth/reset-password', reset);
      expect(owner.user).toMatchObject({ role: 'admin', hasTwoStep: false });
      await mailTo(owner, /was reset/);
    });
  });
});

it('offers no passkey of a former host name, and tells its owner and the operator', async () => {
  const ana = await learnerWithPasskey();
  const printWhenReady = jest.spyOn(Log.prototype, 'printWhenReady');
  await running.stop();
  env.PUBLIC_URL = 'https://school.example.com';
  await start();
  expect(printWhenReady).toHaveBeenCalledWith(expect.stringContaining('no other factor'));

  const [browser, formerHost] = [await begin(ana), 'learn.example.com'];
  expect(await browser.read('/api/auth/second-step')).toEqual({
    methods: ['recovery-code'],
    formerHost,
  });
  await browser.authenticate('/api/auth/second-step', { code: ana.recoveryCodes[0] });
  expect((await browser.read(PATH)).passkeys).toMatchObject([{ formerHost }]);

  await new FakePasskey(env.PUBLIC_URL).addTo(browser);
  expect(await (await begin(ana)).read('/api/auth/second-step')).toEqual({
    methods: ['passkey', 'recovery-code'],
  });
}, 120_000);
