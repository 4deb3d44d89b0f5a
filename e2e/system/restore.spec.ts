import { backlog, backUp, restoreBackup, startAcademy } from '@academy/infra';
import { DAY, MINUTE, readSettings } from '@academy/platform';
import {
  ask,
  awaitMail,
  readBody,
  checkOut,
  Client,
  dataFolder,
  eventually,
  hasAccess,
  Integrator,
  mailIn,
  newBundle,
  newCoupon,
  newEmail,
  newPricedCourse,
  readOrder,
  PASSWORD,
  removeFolder,
  sampleSections,
  shopper,
  silentLog,
  temporaryFolder,
  TEST_SETTINGS,
  TestClock,
  tokenIn,
} from '@academy/testing';
import { FakeStripe } from '@academy/testing/fake-stripe';
import { scratchDatabase } from '@academy/testing/scratch-database';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runChecks } from '../../infra/src/doctor/run-checks';
import { Shutdown } from '../../infra/src/shutdown';
import { roiRecord } from '../support/sample-bodies';
import { COURSE_DIR } from '../support/tiny-course';

// One academy is backed up, goes on, and is restored with its journal, with Stripe up and down, and without.

const [stripe, shutdown, home] = [new FakeStripe(), new Shutdown(), temporaryFolder()];
const file = join(home, 'monday.backup');
const NEW_PASSWORD = 'another password';

/** With a new `DATA_DIR`, and so a new `BACKUP_DIR`. */
async function newSettings(changes = {}) {
  const DATA_DIR = await dataFolder();
  const database = await scratchDatabase();
  shutdown.add(() => database.drop());
  shutdown.add(() => removeFolder(DATA_DIR));
  const env = { ...TEST_SETTINGS, ...stripe.settings(), ...database.env, DATA_DIR, COURSE_DIR };
  return readSettings({ ...env, ...changes });
}

async function start(settings) {
  const clock = new TestClock(new Date().toISOString());
  const running = await startAcademy(settings, silentLog, clock);
  shutdown.add(() => running.stop());
  const url = running.settings.address;
  const caughtUp = () =>
    eventually(async () => expect(await backlog(running.connections.pool)).toBe(0));
  await caughtUp();

  return {
    url,
    clock,
    settings,
    caughtUp,
    stop: running.stop,
    admin: await Client.admin(url),
    mail: (to, subject) => awaitMail(settings.DATA_DIR, to, subject),
    /** The same browser, at this academy. */
    as: ({ cookie, user }) => Object.assign(new Client(url), { cookie, user }),
    withKey: ({ apiKey }) => new Integrator(url, apiKey),
    signIn: ({ user }, password = PASSWORD) =>
      new Client(url).post('/api/auth/login', { email: user.email, password }),
  };
}

async function pay(academy, buyer, purchase) {
  const checkout = await checkOut(buyer, purchase);
  await stripe.deliver(academy.url, stripe.pay(checkout.paymentIntentId));
  return { ...checkout, receipt: (await readOrder(academy.admin, checkout)).receiptNumber };
}

async function askForAddress(academy, learner) {
  const email = newEmail();
  await learner.put('/api/profile/email', { currentPassword: PASSWORD, email }).expect(200);
  return tokenIn((await academy.mail(email, /./)).link);
}

async function graduate(academy, learner) {
  await academy.admin.put(`/api/admin/users/${learner.user.id}/access`).expect(204);
  await learner.complete('counting', 'a', 'b');
  await learner.takeQuiz('counting');
  await learner.complete('weighing', 'a');
  return (await eventually(() => learner.get('/api/certificate').expect(200))).body.id;
}

const readJournalText = ({ backupFolder }) =>
  readdirSync(join(backupFolder, 'journal'), { recursive: true })
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => readFileSync(join(backupFolder, 'journal', name), 'utf8'))
    .join('');

const NAMES = [
  'bystander',
  'leaver',
  'rekeyed',
  'mover',
  'demoted',
  'dismissed',
  'hired',
  'signedOut',
  'forgetful',
  'cheat',
  'finisher',
  'shutOut',
  'manager',
  'buyer',
  'banned',
  'freeloader',
  'parting',
  'hesitant',
  'waverer',
  'stranded',
  'collector',
  'pioneer',
  'customer',
];
const [people, keys, webhooks, orders, certificates] = [{}, {}, {}, {}, {}];
let original,
  resetToken,
  invitationToken,
  coupon,
  lastSequence,
  journalOnAnswer,
  cancelledToken,
  bread,
  cakes,
  pies;
const GRANT_END = '2098-01-01T00:00:00.000Z';

beforeAll(async () => {
  await stripe.start();
  shutdown.add(() => stripe.stop());
  shutdown.add(() => removeFolder(home));
  original = await start(await newSettings());
  const { url, admin } = original;
  for (const name of NAMES) people[name] = await Client.learner(url);
  const userPath = (name) => `/api/admin/users/${people[name].user.id}`;
  const { bystander, manager, mover, forgetful } = people;

  await admin.put(`${userPath('demoted')}/role`, { role: 'admin' }).expect(200);
  const teaching = (name, courseId = 'main') =>
    `/api/admin/courses/${courseId}/staff/${people[name].user.id}`;
  await admin.put(teaching('dismissed'), { role: 'instructor' }).expect(204);
  for (const role of ['support', 'finance']) {
    await admin.put(`${userPath('dismissed')}/staff-roles/${role}`).expect(204);
  }
  await admin.put(`${userPath('shutOut')}/access`).expect(204);
  for (const name of ['kept', 'revoked']) keys[name] = await Integrator.create(admin);
  for (const name of ['deleted', 'rotated']) {
    const webhook = { url: 'https://crm.invalid/hook', paused: true };
    webhooks[name] = await readBody(admin.post('/api/admin/webhooks', webhook));
  }
  await forgetful.post('/api/auth/forgot-password', { email: forgetful.user.email });
  resetToken = tokenIn((await original.mail(forgetful.user.email, /Reset/)).link);
  certificates.revoked = await graduate(original, people.cheat);
  coupon = await newCoupon(admin, { percentOff: 100 });
  orders.team = await pay(original, manager, { seats: 3 });
  const seat = `/api/teams/${orders.team.orderId}/seats/2/invitation`;
  invitationToken = tokenIn((await readBody(manager.put(seat, {}))).link);
  const record = await readBody(bystander.post('/api/roi-calculations', roiRecord()));
  await admin.put(`${userPath('bystander')}/access`).expect(204);
  const { id: messageId } = await ask(bystander, 'How do I count an anvil?');
  const sent = await readBody(bystander.post('/api/ai-mentor/staff-questions', { messageId }));
  const saved = await readBody(
    admin.post('/api/admin/mentor/saved-answers', { question: 'An anvil?', answer: 'One.' }),
  );
  cancelledToken = await askForAddress(original, people.waverer);
  orders.open = await checkOut(people.hesitant);
  const course = await readBody(admin.post('/api/admin/courses', { title: 'Sourdough' }));
  const lesson = { courseId: course.id, preview: true, content: sampleSections('a'), quiz: null };
  const { id: lessonId } = await admin.createModule(lesson);
  bread = await newPricedCourse(admin);
  cakes = await newPricedCourse(admin, { status: 'draft' });
  await admin.put(`${userPath('shutOut')}/access`, { courseId: bread.id }).expect(204);
  await original.caughtUp();

  await backUp(file, original.settings, silentLog);

  await admin.delete(userPath('leaver')).expect(204);
  await admin.delete(`/api/admin/api-keys/${keys.revoked.apiKey.id}`).expect(204);
  journalOnAnswer = readJournalText(original.settings);
  const passwords = { currentPassword: PASSWORD, newPassword: NEW_PASSWORD };
  await people.rekeyed.put('/api/profile/password', passwords).expect(200);
  for (const learner of [mover, people.stranded]) {
    const token = await askForAddress(original, learner);
    await learner.post('/api/auth/verify-email', { token }).expect(200);
  }
  await people.stranded.put('/api/profile/password', passwords).expect(200);
  const unchanged = { currentPassword: PASSWORD, email: people.waverer.user.email };
  await people.waverer.put('/api/profile/email', unchanged).expect(200);
  await admin.put(`${userPath('demoted')}/role`, { role: 'learner' }).expect(200);
  await admin.delete(teaching('dismissed')).expect(204);
  await admin.delete(`${userPath('dismissed')}/staff-roles/finance`).expect(204);
  const lostCourse = await readBody(
    admin.post('/api/admin/courses', { title: 'Lost', status: 'draft' }),
  );
  for (const courseId of ['main', lostCourse.id]) {
    await admin.put(teaching('hired', courseId), { role: 'instructor' }).expect(204);
  }
  await people.signedOut.get('/api/logout').expect(302);
  const reset = { token: resetToken, password: NEW_PASSWORD };
  await new Client(url).post('/api/auth/reset-password', reset).expect(200);
  await admin.put(`/api/admin/certificates/${certificates.revoked}/revocation`).expect(204);
  certificates.issued = await graduate(original, people.finisher);
  await people.finisher.complete(lessonId, 'a');
  certificates.second = await people.finisher.read(`/api/certificate?courseId=${course.id}`);
  await admin.delete(`${userPath('shutOut')}/access`).expect(204);
  await manager.delete(seat).expect(204);
  await admin.delete(`/api/admin/webhooks/${webhooks.deleted.id}`).expect(204);
  await admin.post(`/api/admin/webhooks/${webhooks.rotated.id}/secret`).expect(200);
  await bystander.delete(`/api/roi-calculations/${record.id}`).expect(204);
  await bystander.delete('/api/ai-mentor/messages').expect(204);
  await bystander.delete(`/api/ai-mentor/staff-questions/${sent.id}`).expect(204);
  await admin.delete(`/api/admin/mentor/saved-answers/${saved.id}`).expect(204);

  people.newcomer = await Client.learner(url);
  people.expelled = await Client.learner(url);
  people.visitor = await shopper(url);
  certificates.lost = await graduate(original, await Client.learner(url));
  await admin.put(`/api/admin/certificates/${certificates.lost}/revocation`).expect(204);
  orders.buyer = await pay(original, people.buyer, { company: 'Anvils Ltd' });
  for (const name of ['newcomer', 'visitor', 'banned', 'parting', 'expelled']) {
    orders[name] = await pay(original, people[name]);
  }
  await admin.delete(`${userPath('banned')}/access`).expect(204);
  await admin.delete(userPath('parting')).expect(204);
  await admin.delete(`${userPath('expelled')}/access`).expect(204);
  await stripe.deliver(url, stripe.pay(orders.open.paymentIntentId));
  orders.open.paidAt = (await readOrder(admin, orders.open)).paidAt;
  await admin.delete(userPath('hesitant')).expect(204);
  orders.duplicate = await pay(original, await shopper(url), { email: people.buyer.user.email });
  await eventually(async () =>
    expect((await readOrder(admin, orders.duplicate)).status).toBe('refunded'),
  );
  orders.free = await checkOut(people.freeloader, { couponCode: coupon });
  orders.seats = await pay(original, manager, { teamId: orders.team.orderId, seats: 1 });
  const bundle = await newBundle(admin, 'main', bread.id);
  orders.bundle = await pay(original, people.collector, { productId: bundle.id });
  await admin.delete(`${userPath('collector')}/access`).expect(204);
  await admin.put(`/api/admin/courses/${cakes.id}`, { status: 'published' }).expect(200);
  pies = await newPricedCourse(admin);
  const novelties = await newBundle(admin, bread.id, cakes.id, pies.id);
  orders.novelties = await pay(original, people.pioneer, { productId: novelties.id });
  await admin.put(`${userPath('freeloader')}/access`, { courseId: pies.id }).expect(204);
  const shortened = { courseId: bread.id, endsAt: GRANT_END };
  await admin.put(`${userPath('shutOut')}/access`, shortened).expect(204);
  keys.shop = await Integrator.create(admin, ['access:write'], { courseIds: [bread.id] });
  const sale = { email: people.customer.user.email, firstName: 'Cy', courseId: bread.id };
  await keys.shop.post('/api/v1/enrolments', sale).expect(200);
  const successor = { email: bystander.user.email };
  await readBody(admin.put(`/api/admin/teams/${orders.team.orderId}/manager`, successor));
  await admin.delete(`/api/admin/coupons/${coupon}`).expect(204);

  await original.caughtUp();
  lastSequence = (await keys.kept.feed()).at(-1).sequence;
  await original.stop();
}, 180_000);
afterAll(() => shutdown.run());

const issuedReceipts = () =>
  Object.values(orders)
    .map(({ receipt }) => receipt)
    .filter(Boolean);

const subjectsTo = ({ settings }, address) =>
  mailIn(settings.DATA_DIR)
    .filter(({ to }) => to === address)
    .map(({ subject }) => subject)
    .join();

async function expectNewEventsAfter(academy, sequence) {
  academy.clock.advance(MINUTE);
  const { user } = await Client.learner(academy.url);
  const [event] = await academy.withKey(keys.kept).waitForEvents(user.id, 'learner-registered');
  expect(Number(event.sequence)).toBeGreaterThan(Number(sequence));
}

describe('the journal', () => {
  it('has a revocation by the time that it is answered', () => {
    expect(journalOnAnswer).toContain(keys.revoked.apiKey.id);
  });

  it('holds no address, name or secret', () => {
    const secrets = [resetToken, invitationToken, webhooks.rotated.secret, 'argon2', 'Anvils'];
    const journal = readJournalText(original.settings);
    expect(['@', ...secrets].filter((text) => journal.includes(text))).toEqual([]);
  });
});

describe('a restore into a new DATA_DIR, which finds the journal of the old one', () => {
  let academy, report;

  beforeAll(async () => {
    // For the process that the academy starts to make its daily backup.
    process.env.NODE_OPTIONS = `--import=${new URL('../jest/set-v8-flags.js', import.meta.url)}`;
    const settings = await newSettings({ BACKUPS_KEPT: '2' });
    report = (await restoreBackup(file, settings, silentLog)).report.join('\n');
    academy = await start(settings);
  }, 120_000);
  afterAll(async () => {
    await academy.stop();
    rmSync(academy.settings.backupFolder, { recursive: true, force: true });
  });

  it('leaves the sign-ins and keys that nobody revoked', async () => {
    await academy.as(people.bystander).get('/api/auth/user').expect(200);
    await academy.withKey(keys.kept).get('/api/v1/events').expect(200);
    expect(report).toContain(`Applied the journal in ${original.settings.backupFolder}`);
    expect(report).not.toContain('fails safe');
  });

  it('erases again', async () => {
    await academy.signIn(people.leaver).expect(401);
    await academy.admin.get(`/api/admin/users/${people.leaver.user.id}`).expect(404);
    expect(await academy.as(people.bystander).read('/api/roi-calculations')).toEqual([]);
    expect(await academy.as(people.bystander).read('/api/ai-mentor/messages')).toEqual([]);
    expect(await academy.admin.read('/api/admin/mentor/staff-questions')).toEqual([]);
    expect(await academy.admin.read('/api/admin/mentor/saved-answers')).toEqual([]);
    expect(report).toContain('Accounts erased again: 3');
  });

  it('brings back no key, sign-in, link, invitation, coupon or role', async () => {
    await academy.withKey(keys.revoked).get('/api/v1/events').expect(401);
    await academy.as(people.signedOut).get('/api/auth/user').expect(401);
    const reset = { token: resetToken, password: PASSWORD };
    await new Client(academy.url).post('/api/auth/reset-password', reset).expect(400);
    const invited = academy.as(people.freeloader);
    await invited.post('/api/invitations/accept', { token: invitationToken }).expect(400);
    await invited.post('/api/create-payment-intent', { couponCode: coupon }).expect(400);
    await academy.as(people.demoted).get('/api/admin/users').expect(403);
  });

  it('keeps staff roles as they last were, but none in a course that is lost', async () => {
    const readUser = (name) => academy.as(people[name]).read('/api/auth/user');
    expect(await readUser('dismissed')).toMatchObject({
      staffRoles: ['support'],
      taughtCourseIds: [],
    });
    expect(await readUser('hired')).toMatchObject({ taughtCourseIds: ['main'] });
  });

  it('refuses a password that was changed, and asks its owner to choose one', async () => {
    await academy.signIn(people.rekeyed).expect(401);
    await academy.mail(people.rekeyed.user.email, /choose your password again/);
  });

  it('mails no link to an address that was given up, which still serves to sign in', async () => {
    const { mover, bystander } = people;
    for (const { user } of [mover, bystander]) {
      await new Client(academy.url).post('/api/auth/forgot-password', { email: user.email });
    }
    await academy.mail(bystander.user.email, /Reset/);
    expect(mailIn(academy.settings.DATA_DIR).map(({ to }) => to)).not.toContain(mover.user.email);
    expect((await academy.signIn(mover).expect(200)).body.id).toBe(mover.user.id);
  });

  it('keeps a former address for its owner alone, until they confirm a new one', async () => {
    const { email } = people.mover.user;
    const mover = academy.as(people.mover);
    const passwords = { currentPassword: PASSWORD, newPassword: PASSWORD };
    await mover.put('/api/profile/password', passwords).expect(200);
    const stranger = { email, password: NEW_PASSWORD, firstName: 'Sam' };
    await new Client(academy.url).post('/api/auth/register', stranger).expect(409);
    expect(await mover.read('/api/auth/user')).toMatchObject({
      formerEmail: email,
      pendingEmail: null,
    });
    expect(JSON.stringify(await mover.read('/api/profile/data'))).toContain(email);

    const crm = await Integrator.create(academy.admin, ['access:write']);
    const holder = await readBody(crm.post('/api/v1/enrolments', { email, firstName: 'Sam' }));
    expect(JSON.stringify(holder)).not.toContain(mover.user.id);
    expect((await academy.signIn(mover).expect(200)).body.id).toBe(mover.user.id);

    const token = await askForAddress(academy, mover);
    await mover.post('/api/auth/verify-email', { token }).expect(200);
    await academy.signIn(people.mover).expect(401);
  });

  it('lets an admin set the address of someone who also changed their password', async () => {
    const userPath = ({ user }) => `/api/admin/users/${user.id}`;
    const email = newEmail();
    expect(report).toContain(userPath(people.stranded).replace('/api', ''));
    await academy.admin.put(`${userPath(people.bystander)}/email`, { email }).expect(409);
    await academy.admin.put(`${userPath(people.stranded)}/email`, { email }).expect(204);

    const token = tokenIn((await academy.mail(email, /Choose a password/)).link);
    await new Client(academy.url)
      .post('/api/auth/reset-password', { token, password: PASSWORD })
      .expect(200);
    const { body } = await academy.signIn({ user: { email } }).expect(200);
    expect(body).toMatchObject({ id: people.stranded.user.id, formerEmail: null });
  });

  it('brings back no change of address that was cancelled', async () => {
    const waverer = academy.as(people.waverer);
    expect((await waverer.read('/api/auth/user')).pendingEmail).toBeNull();
    await waverer.post('/api/auth/verify-email', { token: cancelledToken }).expect(400);
  });

  it('keeps access and certificates as they last were', async () => {
    expect(await hasAccess(academy.as(people.shutOut))).toBe(false);
    expect(await hasAccess(academy.as(people.finisher))).toBe(true);
    const certificate = (id) => new Client(academy.url).read(`/api/certificates/${id}`);
    expect(await certificate(certificates.revoked)).toMatchObject({ revoked: true });
    expect(await certificate(certificates.issued)).toMatchObject({ revoked: false });
    const { id, courseId, courseName } = certificates.second;
    expect(await certificate(id)).toMatchObject({ courseId, courseName, revoked: false });
  });

  it('keeps a badge revoked, though its certificate is lost with its account', async () => {
    const status = await new Client(academy.url).read(
      `/api/certificates/${certificates.lost}/status`,
    );
    expect(status.revokedCredential).toMatchObject([{ revoked: true }]);
  });

  it('deletes a deleted webhook, and pauses one whose secret had changed', async () => {
    expect(await academy.admin.read('/api/admin/webhooks')).toMatchObject([
      { id: webhooks.rotated.id, pauseReason: 'restored' },
    ]);
  });

  it('recovers the orders from Stripe with their receipts, and refunds none', async () => {
    for (const name of ['buyer', 'newcomer', 'visitor', 'banned', 'parting']) {
      const order = await readOrder(academy.admin, orders[name]);
      expect(order).toMatchObject({ status: 'paid', refundPending: 0, refunded: 0 });
      expect(order.receiptNumber).toBe(orders[name].receipt);
      expect(report).toContain(`Order ${order.id}: $89, paid, receipt ${order.receiptNumber}.`);
    }
    expect(JSON.stringify(await readOrder(academy.admin, orders.buyer))).toContain('Anvils Ltd');
    expect(JSON.stringify(await readOrder(academy.admin, orders.parting))).not.toContain('@');
    expect(await hasAccess(academy.as(people.buyer))).toBe(true);
    expect(await hasAccess(academy.as(people.banned))).toBe(false);
  });

  it('recovers the order of a bundle that the backup lacks, less the course that was withdrawn', async () => {
    const order = await readOrder(academy.admin, orders.bundle);
    expect(order).toMatchObject({ productName: 'Baking', courseIds: ['main', bread.id] });
    expect(await academy.admin.read(`/api/admin/users/${order.buyerId}/access`)).toMatchObject([
      { courseId: bread.id, orderId: order.id },
    ]);
  });

  it('names the orders and counts the learners of courses that are lost, or drafts again', () => {
    const line = report.split('\n').find((each) => each.includes(orders.novelties.orderId));
    expect(line).toContain(`It does not open ${cakes.id}, ${pies.id}.`);
    expect(report.match(/It does not open/g)).toHaveLength(1);
    expect(report).toContain(`Learners who were given ${pies.id}, which is lost or a draft: 1`);
  });

  it('lists those orders in the back office', async () => {
    const problems = await academy.admin.read('/api/admin/order-problems');
    expect(problems.filter(({ kind }) => kind === 'course_lost')).toMatchObject([
      { order: { id: orders.novelties.orderId } },
    ]);
  });

  it('keeps the grant of another course, with the end that it was last given', async () => {
    await academy.as(people.shutOut).get(bread.lesson).expect(200);
    expect(await academy.admin.read(`/api/admin/users/${people.shutOut.user.id}/access`)).toEqual([
      { kind: 'grant', courseId: bread.id, endsAt: GRANT_END },
    ]);
  });

  it("lets a new key end the grants of a shop's key that was lost", async () => {
    expect(report).toContain('Lost API keys of other shops, to replace under API keys: 1');
    const access = `/api/v1/learners/${people.customer.user.id}/access?courseId=${bread.id}`;
    await academy.withKey(keys.shop).delete(access).expect(401);
    await academy.as(people.customer).get(bread.lesson).expect(200);

    const limits = { courseIds: [bread.id], replacesId: keys.shop.apiKey.id };
    const shop = await Integrator.create(academy.admin, ['access:write'], limits);
    expect(await readBody(shop.delete(access))).toMatchObject({ hasAccess: false });
  });

  it('leaves a team with its new manager, and with the seat that was added', async () => {
    expect(await academy.as(people.manager).read('/api/teams')).toEqual([]);
    const [team] = await academy.as(people.bystander).read('/api/teams');
    expect(team.seats).toHaveLength(4);
  });

  it('lets a buyer whose account is lost claim their order', async () => {
    const { email } = people.newcomer.user;
    const token = tokenIn((await academy.mail(email, /^(?!.*receipt)/i)).link);
    const again = await Client.learner(academy.url, { email });
    await again.post('/api/orders/claim', { token }).expect(200);
    expect(await hasAccess(again)).toBe(true);
  });

  it('lets nobody claim the order of a lost account whose access was withdrawn', async () => {
    const { email } = people.expelled.user;
    const again = await Client.learner(academy.url, { email });
    const token = tokenIn((await academy.mail(email, /verify|confirm/i)).link);
    await again.post('/api/auth/verify-email', { token }).expect(200);
    expect(await hasAccess(again)).toBe(false);
    expect(subjectsTo(academy, email)).not.toMatch(/claim/i);
    expect(report).toMatch(new RegExp(`${orders.expelled.orderId}.*access had been withdrawn`));
  });

  it('knows why a duplicate was refunded, and offers no claim of it', async () => {
    expect(await readOrder(academy.admin, orders.duplicate)).toMatchObject({
      status: 'refunded',
      refundCause: 'duplicate',
      refundPending: 0,
    });
    await academy.mail(people.buyer.user.email, /refund/i);
    expect(subjectsTo(academy, people.buyer.user.email)).not.toMatch(/claim/i);
  });

  it('names the free order that it could not recover', () => {
    expect(report).toContain(
      `Not recovered: the free order ${orders.free.orderId} of account ${people.freeloader.user.id}`,
    );
  });

  it('goes on with the next receipt number, and repeats no number of the feed', async () => {
    orders.later = await pay(academy, academy.as(people.freeloader));
    expect(orders.later.receipt).toBe('TEST-000013');
    await expectNewEventsAfter(academy, lastSequence);
  });

  it('carries the journal forward', () => {
    expect(readJournalText(academy.settings)).toContain(readJournalText(original.settings));
  });

  it('is backed up daily, as the System tab and the doctor say', async () => {
    const status = () => academy.admin.read('/api/admin/system/backups');
    const { DATA_DIR, backupFolder } = academy.settings;
    academy.clock.advance(MINUTE);
    // The backup has a low priority, so asking the academy all the while would hold it up.
    await eventually(
      () => expect(readdirSync(backupFolder)).toContainEqual(expect.stringMatching(/\.backup$/)),
      90_000,
    );
    await eventually(async () => expect((await status()).lastBackupAt).not.toBeNull());
    expect(await status()).toMatchObject({ kept: 2, backupError: null, journalError: null });

    const results = await runChecks({ PORT: '0', DATA_DIR, EMBEDDING_MODEL: 'off' });
    expect(results.filter(({ subject }) => subject === 'Backups')).toMatchObject([
      { status: 'ok', text: expect.stringMatching(/^The last is \d+ minutes? old: .*\.backup$/) },
    ]);

    rmSync(backupFolder, { recursive: true, maxRetries: 5 });
    writeFileSync(backupFolder, 'in the way');
    academy.clock.advance(DAY);
    await academy.as(people.bystander).get('/api/logout').expect(302);
    await eventually(async () =>
      expect(await status()).toMatchObject({
        backupError: expect.stringContaining(backupFolder),
        journalError: expect.stringContaining('Cannot write the journal'),
      }),
    );
  }, 120_000);
});

it('leaves an order that was open in the backup to the recovery, until Stripe answers that', async () => {
  const settings = await newSettings();
  stripe.injectFault(/^GET \/v1\/payment_intents$/, 429);
  await restoreBackup(file, settings, silentLog);
  const academy = await start(settings);
  const event = {
    id: 'evt_late',
    type: 'payment_intent.succeeded',
    data: { object: { object: 'payment_intent', id: orders.open.paymentIntentId } },
  };
  expect(await stripe.deliver(academy.url, event)).toBe(200);
  expect((await readOrder(academy.admin, orders.open)).status).toBe('pending');

  stripe.recover();
  academy.clock.advance(MINUTE);
  await eventually(() => readOrder(academy.admin, orders.buyer));
  expect(await readOrder(academy.admin, orders.open)).toMatchObject({
    status: 'paid',
    paidAt: orders.open.paidAt,
    refundPending: 0,
  });
  await academy.stop();
  rmSync(settings.backupFolder, { recursive: true });
}, 120_000);

describe('a restore that finds no journal, while Stripe is down', () => {
  let academy, report;

  beforeAll(async () => {
    rmSync(original.settings.backupFolder, { recursive: true });
    const settings = await newSettings();
    stripe.injectFault(/./, 429);
    report = (await restoreBackup(file, settings, silentLog)).report.join('\n');
    stripe.recover();
    academy = await start(settings);
  }, 120_000);

  it('ends every sign-in and mailed link, and says so', async () => {
    await academy.as(people.bystander).get('/api/auth/user').expect(401);
    const reset = { token: resetToken, password: PASSWORD };
    await new Client(academy.url).post('/api/auth/reset-password', reset).expect(400);
    const invited = await Client.learner(academy.url);
    await invited.post('/api/invitations/accept', { token: invitationToken }).expect(400);
    await academy.signIn(people.bystander).expect(200);
    expect(report).toMatch(/journal was not found[^]*fails safe[^]*Stripe did not answer/);
    expect(report).toContain('roles you must check on the Staff page: 1');
  });

  it('suspends each API key until an admin confirms it', async () => {
    const path = ({ apiKey }) => `/api/admin/api-keys/${apiKey.id}`;
    await academy.withKey(keys.kept).get('/api/v1/events').expect(401);
    await academy.admin.post(`${path(keys.kept)}/confirm`).expect(204);
    await academy.withKey(keys.kept).get('/api/v1/events').expect(200);

    await academy.withKey(keys.revoked).get('/api/v1/events').expect(401);
    await academy.admin.delete(path(keys.revoked)).expect(204);
    await academy.admin.post(`${path(keys.revoked)}/confirm`).expect(404);
  });

  it('recovers the orders once it runs, in a new series of receipts', async () => {
    const { receiptNumber } = await eventually(() => readOrder(academy.admin, orders.buyer));
    const { receipt } = await pay(academy, await Client.learner(academy.url));
    const numbers = [...issuedReceipts(), receiptNumber, receipt];
    expect(new Set(numbers).size).toBe(numbers.length);
    await expectNewEventsAfter(academy, lastSequence);
  });
});
