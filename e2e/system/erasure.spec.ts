import { Log, readSettings } from '@academy/platform';
import {
  ADMIN,
  ask,
  buy,
  checkOut,
  Client,
  eventually,
  hasAccess,
  newEmail,
  PASSWORD,
  shopper,
  tokenIn,
  withSampleExercise,
  workPath,
} from '@academy/testing';
import { jest } from '@jest/globals';
import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { JsonLog } from '../../libs/platform/src/json-log';
import { TerminalLog } from '../../libs/platform/src/terminal-log';
import { academyWithClock } from '../support/academy-with-clock';
import { command } from '../support/command';
import { metric, onboardingAnswers } from '../support/sample-bodies';

/** It is in everything that the person gives, and in nothing else. */
const MARK = 'quillfeather';
const email = `${MARK}@example.com`;
const BILLED_TO = { company: `${MARK} Ltd`, address: `1 ${MARK} Lane`, vatNumber: MARK };

const received = [];
let isRefusing = false;

/** Refusing keeps mail in the queues. It then quotes the address, as real servers do. */
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS', 'AUTH'],
  disableReverseLookup: true,
  closeTimeout: 1,
  onRcptTo: ({ address }, _, done) =>
    done(
      isRefusing
        ? Object.assign(new Error(`<${address}>: try again later`), { responseCode: 450 })
        : undefined,
    ),
  onData: (stream, _, done) => simpleParser(stream).then((mail) => done(void received.push(mail))),
}).on('error', () => undefined);
await once(smtp.listen(0, '127.0.0.1'), 'listening');

const tokenSentTo = (address, subject) =>
  eventually(() =>
    tokenIn(received.find((mail) => mail.to.text === address && subject.test(mail.subject)).text),
  );

/** All that the academy and its commands have logged or printed. */
let output = '';
const record = (...texts) => void (output += texts.join(' '));
jest.spyOn(JsonLog.prototype, 'write').mockImplementation(record);
jest.spyOn(TerminalLog.prototype, 'write').mockImplementation(record);
for (const method of ['log', 'warn', 'error'])
  jest.spyOn(console, method).mockImplementation(record);

const settings = {
  LOG_LEVEL: 'info',
  SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
  MAIL_FROM: 'academy@example.com',
};
const academy = academyWithClock(settings, { log: Log.create(readSettings(settings)) });
let admin;

beforeAll(async () => {
  admin = await Client.admin(academy.url);
});
afterAll(() => new Promise((resolve) => smtp.close(resolve)));

/** The rows that have the mark, by table, out of every table of every schema, at one moment. */
async function traces() {
  const tables = await academy.query(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables
     where schemaname not in ('pg_catalog', 'information_schema')`,
  );
  const searches = tables.map(
    ({ name }) =>
      `select '${name}' as name, json_agg(t) as rows from ${name} t where t::text ilike $1`,
  );
  const found = await academy.query(searches.join(' union all '), [`%${MARK}%`]);
  return Object.fromEntries(found.filter(({ rows }) => rows).map(({ name, rows }) => [name, rows]));
}

/** Waits until no event and no address is on its way, and then looks. */
const tracesOnceSettled = () =>
  eventually(async () => {
    expect(await academy.backlog()).toBe(0);
    const found = await traces();
    expect(found['accounts.private_messages']).toBeUndefined();
    return found;
  }, 90_000);

const invite = (owner, { orderId }, address) =>
  owner.put(`/api/teams/${orderId}/seats/2/invitation`, { email: address }).expect(200);

it('does not let the last admin delete their account', async () => {
  const { body } = await admin
    .post('/api/profile/deletion', { currentPassword: ADMIN.password })
    .expect(409);
  expect(body.code).toBe('last_admin');
});

it('counts users, and mails one a reset link that works', async () => {
  const { user } = await Client.learner(academy.url);
  expect(await admin.read('/api/admin/users/statistics')).toMatchObject({
    total: 2,
    thisWeek: 2,
    withEmail: 2,
  });

  await admin.post(`/api/admin/users/${user.id}/password-reset`).expect(204);
  const token = await tokenSentTo(user.email, /^Reset/);
  await new Client(academy.url)
    .post('/api/auth/reset-password', { token, password: PASSWORD })
    .expect(200);
});

it('leaves nothing of an erased person but their receipt, through a rebuild and a replay', async () => {
  const person = await Client.learner(academy.url, { email, firstName: MARK, lastName: MARK });
  const token = await tokenSentTo(email, /^Confirm/);
  await person.post('/api/auth/verify-email', { token }).expect(200);
  isRefusing = true;

  const words = { businessName: MARK, businessDescription: MARK, lastName: MARK, email };
  await person.post('/api/onboarding', { ...onboardingAnswers(), ...words }).expect(200);
  await person
    .put('/api/profile/email', { email: `new.${email}`, currentPassword: PASSWORD })
    .expect(200);
  await person
    .post('/api/business-impact', { ...metric(), attributedModules: ['counting'], label: MARK })
    .expect(201);
  const video = { url: `/media/${MARK}.webm`, seconds: 5 };
  await person.put('/api/modules/counting/bookmark', { video }).expect(200);
  await person.post('/api/modules/counting/sections/a/notes', { text: MARK }).expect(201);
  await person.put('/api/business-profile', { area: MARK }).expect(200);
  const work = workPath((await admin.createModule(withSampleExercise({ review: 'staff' }))).id);
  await person
    .put(`${work}/attachment?name=${MARK}.txt`)
    .type('application/octet-stream')
    .send(Buffer.from(MARK))
    .expect(200);
  const { body: handedIn } = await person
    .put(work, { answers: { goal: MARK }, submit: true })
    .expect(200);
  await admin
    .post(`/api/admin/submissions/${handedIn.id}/review`, { passed: false, comment: MARK })
    .expect(200);
  const { id: answerId } = await ask(person, `What is churn at ${MARK}shire?`);
  await person.put(`/api/ai-mentor/messages/${answerId}/rating`, { rating: 'down' }).expect(204);

  const paid = await buy(person, { seats: 2, ...BILLED_TO });
  await person.post('/api/ai-mentor/staff-questions', { messageId: answerId }).expect(200);
  const { body: invitation } = await invite(person, paid, newEmail());
  await checkOut(person, { seats: 3, ...BILLED_TO });
  await checkOut(await shopper(academy.url), { email, ...BILLED_TO });
  const colleague = await Client.learner(academy.url);
  await invite(colleague, await buy(colleague, { seats: 2 }), email);
  await eventually(() => expect(output).toContain('try again later'));

  expect(Object.keys(await tracesOnceSettled()).sort()).toEqual([
    'accounts.business_profiles',
    'accounts.jobs',
    'accounts.links',
    'accounts.onboarding',
    'accounts.profiles',
    'mentor.gaps',
    'mentor.staff_questions',
    'mentor.turns',
    'payments.invitations',
    'payments.jobs',
    'payments.order_details',
    'progress.bookmarks',
    'progress.notes',
    'progress.outcomes',
    'progress.submissions',
    'progress.work',
  ]);

  await person.post('/api/profile/deletion', { currentPassword: PASSWORD }).expect(204);
  // The seat that they had offered was paid for, and can still be taken.
  const heir = await Client.learner(academy.url);
  await heir.post('/api/invitations/accept', { token: tokenIn(invitation.link) }).expect(200);
  expect(await hasAccess(heir)).toBe(true);

  const { company, address } = BILLED_TO;
  const receiptAlone = {
    'payments.order_details': [
      expect.objectContaining({ order_id: paid.orderId, email: null, company, address }),
    ],
  };
  expect(await tracesOnceSettled()).toEqual(receiptAlone);
  expect(await academy.query('select from progress.work_files')).toEqual([]);

  await academy.halt();
  for (const name of ['rebuild', 'replay']) {
    const run = await command([name], academy.env, academy.env.DATA_DIR);
    expect(run.code).toBe(0);
    record(run.output);
  }
  await academy.restart();
  await admin.get(`/api/admin/users/${person.user.id}`).expect(404);
  expect(await tracesOnceSettled()).toEqual(receiptAlone);
  expect(output.toLowerCase()).not.toContain(MARK);
}, 240_000);
