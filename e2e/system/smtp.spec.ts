import { DAY, HOUR, Worker } from '@academy/platform';
import {
  buy,
  Client,
  eventually,
  hasAccess,
  newEmail,
  PASSWORD,
  shopper,
  tokenIn,
} from '@academy/testing';
import { selfSignedCertificate } from '@academy/testing/self-signed-certificate';
import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { academyWithClock } from '../support/academy-with-clock';
import { imported } from '../support/transfers';

const received = [];
let refusals = 0;
let down = true;
/** What the server does before it takes mail for an address. */
let admit = async () => undefined;

const reply = (responseCode, text) =>
  Promise.reject(Object.assign(new Error(text), { responseCode }));

const certificate = selfSignedCertificate();
const SMTP_CA_FILE = certificate.cert;

const smtp = new SMTPServer({
  ...certificate,
  disableReverseLookup: true,
  onConnect: (_, done) => done(down ? new Error(`Closed (${++refusals})`) : undefined),
  onAuth: ({ username, password }, _, done) =>
    done(null, { user: password === 'p@ss' && username }),
  onRcptTo: ({ address }, _, done) => admit(address).then(() => done(), done),
  onData: (stream, _, done) => simpleParser(stream).then((mail) => done(void received.push(mail))),
});
await once(smtp.listen(0, '127.0.0.1'), 'listening');

const academy = academyWithClock({
  SMTP_URL: `smtp://academy:p%40ss@127.0.0.1:${smtp.server.address().port}`,
  SMTP_CA_FILE,
  MAIL_FROM: 'Académie <hello@example.com>',
});
afterAll(() => new Promise((resolve) => smtp.close(resolve)));

it('signs a learner up while the mail server is down, and delivers when it is back', async () => {
  const learner = await Client.learner(academy.url);
  await eventually(() => expect(refusals).toBeGreaterThan(0));

  down = false;
  await eventually(() => {
    academy.clock.advance(HOUR / 100);
    expect(received).not.toEqual([]);
  });
  const [{ from, to, text }] = received;
  expect(from.value).toEqual([{ name: 'Académie', address: 'hello@example.com' }]);
  expect(to.text).toBe(learner.user.email);
  await learner.post('/api/auth/verify-email', { token: tokenIn(text) }).expect(200);
});

const subjectsTo = (address) =>
  received.filter(({ to }) => to.text === address).map(({ subject }) => subject);
const linkTo = (address, subject) =>
  eventually(() => {
    const mail = received.find((each) => each.to.text === address && subject.test(each.subject));
    return { token: tokenIn(mail.text) };
  });
const visitor = () => new Client(academy.url);
const askForReset = (email) => visitor().post('/api/auth/forgot-password', { email });
const reset = (link) => visitor().post('/api/auth/reset-password', { ...link, password: PASSWORD });

async function newLearner() {
  const learner = await Client.learner(academy.url);
  await linkTo(learner.user.email, /Confirm/);
  return learner;
}

it('sends a reset while a bulk of invitations is stuck at a slow server', async () => {
  const { email } = (await newLearner()).user;
  const invited = [newEmail(), newEmail(), newEmail()];
  const stuck = [];
  admit = async (address) => invited.includes(address) && new Promise((go) => stuck.push(go));
  const file = ['Email,First name', ...invited.map((each) => `${each},Ana`)].join('\n');
  await imported(await Client.admin(academy.url), 'learners', file, { apply: true, invite: true });
  await eventually(() => expect(stuck).toHaveLength(1));

  await askForReset(email);
  await linkTo(email, /Reset/);
  expect(invited.flatMap(subjectsTo)).toEqual([]);

  admit = async () => undefined;
  stuck[0]();
  await eventually(() => expect(invited.flatMap(subjectsTo)).toHaveLength(3));
});

it('sends a receipt that the former address refused to the new one', async () => {
  const learner = await newLearner();
  const former = learner.user.email;
  const email = newEmail();
  const waiting = () =>
    academy.query("select from payments.jobs where payload->>'to' = $1 and failed_at is not null", [
      former,
    ]);
  admit = async (address) => address === former && reply(550, 'No such mailbox');
  await buy(learner);
  await eventually(async () => expect(await waiting()).toHaveLength(2));

  admit = async () => undefined;
  await learner.put('/api/profile/email', { email, currentPassword: PASSWORD }).expect(200);
  await learner.post('/api/auth/verify-email', await linkTo(email, /Confirm/)).expect(200);
  await eventually(async () => expect(await waiting()).toEqual([]));

  await eventually(() => {
    academy.clock.advance(HOUR / 100);
    expect(subjectsTo(email).join()).toMatch(/Receipt/);
    expect(subjectsTo(email).join()).toMatch(/Welcome/);
    expect(subjectsTo(former).join()).toMatch(/was changed/);
  });
});

describe('mail that the server refuses', () => {
  let admin;
  const refuse = () => (admit = (address) => reply(452, `No room for ${address}`));
  const accept = () => (admit = async () => undefined);
  const system = (service, path) => `/api/admin/system/${service}/${path}`;
  const failedIn = async (service) =>
    (await admin.read('/api/admin/system')).find(({ name }) => name === service).workload
      .failedJobs;
  const stored = async (service) =>
    JSON.stringify(await academy.query(`select payload from ${service}.jobs`));

  const retry = (service, path, retried = 1) =>
    admin.post(system(service, `${path}/retry`)).expect({ retried });

  /** Skips all attempts but the last, and returns the token that the queued mail had. */
  async function exhaust(service, count = 1) {
    const queued = tokenIn(await stored(service));
    await eventually(async () => {
      const madeDue = await academy.query(
        `update ${service}.jobs set attempts = 35, run_at = $1
         where kind like '%mail' and failed_at is null and attempts < 35
           and run_at < $1::timestamptz + '59 s'
         returning id`,
        [academy.clock.now()],
      );
      if (madeDue.length > 0) Worker.wakeAll();
      const failed = await academy.query(`select from ${service}.jobs where failed_at is not null`);
      expect(failed).toHaveLength(count);
    });
    expect(await failedIn(service)).toHaveLength(count);
    accept();
    return queued;
  }

  async function failedReset() {
    const learner = await newLearner();
    refuse();
    await askForReset(learner.user.email);
    const token = await exhaust('accounts');
    const [job] = await failedIn('accounts');
    return { learner, email: learner.user.email, token, job };
  }

  beforeAll(async () => {
    admin = await Client.admin(academy.url);
  });

  it('is tried once and shown to the admin, if its recipient is refused for good', async () => {
    admit = (address) => reply(550, `5.1.1 <${address}>: User unknown`);
    const { id, email } = (await Client.learner(academy.url)).user;

    await eventually(async () =>
      expect(await failedIn('accounts')).toMatchObject([
        {
          attempts: 1,
          mail: { to: email },
          error: expect.stringContaining('550 5.1.1 <[address]>: User unknown'),
        },
      ]),
    );
    accept();
    await admin.delete(`/api/admin/users/${id}`).expect(204);
    expect(await failedIn('accounts')).toEqual([]);
  });

  it('holds back nobody for the recipients whom the server puts off', async () => {
    const mistyped = Array.from({ length: 8 }, (_, index) => `ana${index}@gmial.example`);
    const email = newEmail();
    admit = async (address) =>
      mistyped.includes(address)
        ? reply(450, '4.1.2 Recipient address rejected: Domain not found')
        : undefined;
    await imported(admin, 'learners', [...mistyped, email].join('\n'), {
      apply: true,
      invite: true,
    });
    await eventually(() => expect(subjectsTo(email)).toHaveLength(1));

    accept();
    academy.clock.advance(HOUR / 60);
    await eventually(() => expect(mistyped.flatMap(subjectsTo)).toHaveLength(8));
  });

  it("waits out the provider's limit, shows its reason, and loses no invitation", async () => {
    const invited = Array.from({ length: 12 }, () => newEmail());
    const untried = () =>
      academy.query("select from accounts.jobs where kind = 'send-bulk-mail' and error is null");
    admit = () => reply(550, '5.4.5 Daily user sending limit exceeded');
    const file = ['Email,First name', ...invited.map((each) => `${each},Ana`)].join('\n');
    await imported(admin, 'learners', file, { apply: true, invite: true });

    await eventually(async () => expect(await untried()).toHaveLength(7));
    const [{ workload }] = await admin.read('/api/admin/system');
    expect(workload).toMatchObject({
      failed: 0,
      failingJobs: [{ count: 5, error: expect.stringContaining('sending limit exceeded') }],
    });

    accept();
    await newLearner();
    expect(invited.flatMap(subjectsTo)).toEqual([]);
    academy.clock.advance(HOUR / 60);
    await eventually(() => expect(invited.flatMap(subjectsTo)).toHaveLength(12));
  });

  it('has a link that works, however late the server takes it', async () => {
    const { email } = (await newLearner()).user;
    refuse();
    await askForReset(email);
    const late = { token: tokenIn(await stored('accounts')) };
    academy.clock.advance(3 * HOUR);
    await eventually(async () => expect(await stored('accounts')).not.toContain(late.token));
    accept();

    await eventually(() => {
      academy.clock.advance(HOUR / 1000);
      expect(subjectsTo(email)).toContain('Reset your password');
    });
    await reset(late).expect(400);
    await reset(await linkTo(email, /Reset/)).expect(200);
  });

  it('is kept without its link, and a retry sends a new one that works once', async () => {
    const { email, token, job } = await failedReset();
    expect(job).toMatchObject({
      mail: { to: email, subject: 'Reset your password' },
      error: expect.stringContaining('No room for [address]'),
    });
    expect(token).toHaveLength(43);
    expect(await stored('accounts')).not.toContain(token);

    academy.clock.advance(3 * DAY);
    await Client.learner(academy.url);
    await retry('accounts', `failed-jobs/${job.id}`);
    const link = await linkTo(email, /Reset/);
    await reset({ token }).expect(400);
    await reset(link).expect(200);
    await reset(link).expect(400);
    await admin.post(system('accounts', `failed-jobs/${job.id}/retry`)).expect(404);
  });

  it('confirms an address by a retry, long after its first link expired', async () => {
    refuse();
    const learner = await Client.learner(academy.url);
    await exhaust('accounts');
    academy.clock.advance(3 * DAY);

    await retry('accounts', 'jobs');
    const link = await linkTo(learner.user.email, /Confirm/);
    await learner.post('/api/auth/verify-email', link).expect(200);
  });

  it('is not sent once its link is void, says why, and can be discarded', async () => {
    const { email, job } = await failedReset();
    await askForReset(email);
    await reset(await linkTo(email, /Reset/)).expect(200);

    await retry('accounts', 'jobs');
    await eventually(async () =>
      expect((await failedIn('accounts'))[0].error).toContain('used, withdrawn or replaced'),
    );
    expect(subjectsTo(email).filter((subject) => subject.startsWith('Reset'))).toHaveLength(1);

    await admin.delete(system('accounts', `failed-jobs/${job.id}`)).expect({ discarded: 1 });
    expect(await failedIn('accounts')).toEqual([]);
    await eventually(async () =>
      expect(await admin.read('/api/admin/audit?area=system')).toContainEqual(
        expect.objectContaining({
          route: 'DELETE /api/admin/system/:service/failed-jobs/:jobId',
          targets: ['accounts', job.id],
        }),
      ),
    );
  });

  it("is in its owner's download, and goes with their erasure, even from a former address", async () => {
    const { learner, email } = await failedReset();
    const next = newEmail();
    await learner.put('/api/profile/email', { email: next, currentPassword: PASSWORD }).expect(200);
    const link = await linkTo(next, /Confirm/);
    refuse();
    await learner.post('/api/auth/verify-email', link).expect(200);
    await exhaust('accounts', 2);

    expect((await learner.read('/api/profile/data')).account.unsentMail).toEqual(
      ['Reset your password', 'Your e-mail address was changed'].map((subject) => ({
        to: email,
        subject,
        failedAt: expect.any(String),
      })),
    );
    await admin.delete(`/api/admin/users/${learner.user.id}`).expect(204);
    expect(await stored('accounts')).not.toContain(email);
  });

  it("still brings a visitor's purchase to them, by a retry", async () => {
    const buyer = await shopper(academy.url);
    const learner = await newLearner();
    refuse();
    await buy(buyer);
    const token = await exhaust('payments', 2);
    expect(await stored('payments')).not.toContain(token);

    await retry('payments', 'jobs', 2);
    await eventually(() => expect(subjectsTo(buyer.email)).toHaveLength(2));
    const mails = received.filter(({ to }) => to.text === buyer.email);
    const link = { token: mails.map(({ text }) => tokenIn(text)).join('') };
    await learner.post('/api/orders/claim', link).expect(200);
    expect(await hasAccess(learner)).toBe(true);
  });
});
