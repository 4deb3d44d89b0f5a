import { silentLog } from '@academy/testing';
import { selfSignedCertificate } from '@academy/testing/self-signed-certificate';
import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { PermanentFailure } from '../jobs/job.queue';
import { readSettings } from '../settings/read-settings';
import { MailerService } from './mailer.service';
import { smtpOptions } from './smtp-options';

const PASSWORD = 'p@ss/w#rd?:%+é';
const LOGIN = `academy%40example.com:${encodeURIComponent(PASSWORD)}@`;
const NO_STARTTLS = { disabledCommands: ['STARTTLS'] };
const message = { to: 'ana.lee@example.com', subject: 'Hello', text: 'Welcome' };

const certificate = selfSignedCertificate();
const SMTP_CA_FILE = certificate.cert;

let server, logins, received;

/** Starts a real SMTP server, which would take a password in plain text too. */
async function mailerFor(
  options = {},
  { scheme = 'smtp', login = LOGIN, query = '', ...env } = {},
) {
  [logins, received] = [[], []];
  server = new SMTPServer({
    ...certificate,
    allowInsecureAuth: true,
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, { secure }, done) {
      logins.push({ username, password, secure });
      done(null, { user: username });
    },
    async onData(stream, { envelope }, done) {
      received.push({ raw: await text(stream), envelope });
      done();
    },
    ...options,
  });
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const SMTP_URL = `${scheme}://${login}127.0.0.1:${server.server.address().port}${query}`;
  const settings = { SMTP_URL, SMTP_CA_FILE, MAIL_FROM: 'hello@example.com', ...env };
  return new MailerService(readSettings(settings), silentLog);
}
afterEach(() => new Promise((resolve) => server.close(resolve)));

const refusal = (reply) =>
  Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });
const catchFailure = (mailer, draft = message) => mailer.send(draft).catch((error) => error);
const headerLines = ({ raw }) => raw.slice(0, raw.indexOf('\r\n\r\n')).split('\r\n');

describe('the password', () => {
  it.each([
    ['STARTTLS', {}, 'smtp'],
    ['TLS from the start', { secure: true }, 'smtps'],
  ])('arrives whole over %s, under a private authority', async (_, options, scheme) => {
    await (await mailerFor(options, { scheme })).send(message);
    expect(logins).toEqual([{ username: 'academy@example.com', password: PASSWORD, secure: true }]);
    expect(received).toHaveLength(1);
  });

  it('is not sent to a server without STARTTLS, and the reason says what to do', async () => {
    const mailer = await mailerFor(NO_STARTTLS, { query: '?opportunisticTLS=true' });

    for (const draft of [message, { ...message, bulk: true }]) {
      const failure = await catchFailure(mailer, draft);
      expect(failure.message).toMatch(/offers no encryption.*\?requireTLS=false/);
      expect(failure).not.toBeInstanceOf(PermanentFailure);
    }
    expect([logins, received]).toEqual([[], []]);
  });

  it.each(['?requireTLS=false', '?ignoreTLS=true'])('goes in clear only with %s', async (query) => {
    await (await mailerFor(NO_STARTTLS, { query })).send(message);
    expect(logins).toMatchObject([{ secure: false }]);
  });

  it('is not sent to a server whose certificate is unknown', async () => {
    const failure = await catchFailure(await mailerFor({}, { SMTP_CA_FILE: '' }));
    expect(failure.message).toMatch(/self-signed certificate.*SMTP_CA_FILE/);
    expect(logins).toEqual([]);
  });

  it("is left out of the server's reason for refusing it", async () => {
    const quote = ({ username, password }) =>
      `${password} ${Buffer.from(`\0${username}\0${password}`).toString('base64')}`;
    const onAuth = (login, _, done) => done(refusal(`535 5.7.8 Not ${quote(login)}`));

    const failure = await catchFailure(await mailerFor({ onAuth }));
    expect(failure.message).toMatch(/^Invalid login: 535 5\.7\.8 Not \*\*\* \*\*\*\. Check/);
    expect(failure).not.toBeInstanceOf(PermanentFailure);
  });
});

it.each([
  ['has no TLS', NO_STARTTLS],
  ['has a self-signed certificate', {}],
])('sends through a relay on this machine that needs no password and %s', async (_, options) => {
  await (await mailerFor(options, { login: '', SMTP_CA_FILE: '' })).send(message);
  expect(received).toHaveLength(1);

  const elsewhere = smtpOptions('smtp://relay.internal:25');
  expect([elsewhere.requireTLS, elsewhere.tls]).toEqual([false, {}]);
});

it('starts with TLS on port 465, and names the mistake of doing so on another', async () => {
  expect(smtpOptions('smtp://a:b@mail.example.com:465').url).toMatch(/^smtps:/);
  const failure = await catchFailure(await mailerFor({}, { scheme: 'smtps' }));
  expect(failure.message).toContain('Use smtp://');
});

describe('a refusal', () => {
  /** Which of these replies to a recipient are final. */
  async function finalAmong(replies) {
    const onRcptTo = ({ address }, _, done) => done(refusal(replies[parseInt(address.slice(1))]));
    const mailer = await mailerFor({ onRcptTo });
    const failures = await Promise.all(
      replies.map((_, index) => catchFailure(mailer, { ...message, to: `n${index}@example.com` })),
    );
    for (const failure of failures) expect(failure.message).toContain('recipients were rejected');
    return replies.filter((_, index) => failures[index] instanceof PermanentFailure);
  }

  it('of the recipient with a 5xx is final', async () => {
    const replies = [
      '550 No such user <sender@example.com>',
      '550 5.1.1 Recipient address rejected: User unknown in relay recipient table',
      '552 5.2.2 Mailbox quota exceeded',
      '553 5.6.7 Non-ASCII addresses are not permitted',
      '554 5.7.1 Recipient address rejected: Access denied',
    ];
    expect(await finalAmong(replies)).toEqual(replies);
  });

  it('that is a 4xx, or is about the academy though it answers the recipient, is not', async () => {
    const replies = [
      '450 4.2.0 Greylisted',
      '530 5.7.0 Sign in first',
      '554 5.7.1 <ana.lee@example.com>: Relay access denied',
      '550 5.7.54 SMTP; Unable to relay recipient in non-accepted domain',
      '553 5.7.1 <hello@example.com>: Sender address rejected: not owned by user academy',
      '554 5.7.1 Client host rejected: Access denied',
      '550 Daily user sending limit exceeded',
    ];
    expect(await finalAmong(replies)).toEqual([]);
  });

  it.each([
    ['sender', { onMailFrom: (_, __, done) => done(refusal('550 Not today')) }],
    ['text', { onData: (data, _, done) => text(data).then(() => done(refusal('550 Not today'))) }],
  ])('of the %s is not final', async (_, options) => {
    const failure = await catchFailure(await mailerFor(options));
    expect(failure.message).toContain('550 Not today');
    expect(failure).not.toBeInstanceOf(PermanentFailure);
  });

  it('does not repeat the address, with or without its domain', async () => {
    const reply = '550 <ana.lee@example.com> is unknown: no user "Ana.Lee".';
    const mailer = await mailerFor({ onRcptTo: (_, __, done) => done(refusal(reply)) });
    expect((await catchFailure(mailer)).message).toMatch(
      /550 <\[address\]> is unknown: no user "\[address\]"\.$/,
    );
  });
});

describe('the headers', () => {
  it('have List-Unsubscribe on one line, however long', async () => {
    const unsubscribeUrl = `https://academy.example.com/api/reminders/unsubscribe/${'a'.repeat(36)}`;
    await (await mailerFor()).send({ ...message, unsubscribeUrl });

    expect(headerLines(received[0])).toEqual(
      expect.arrayContaining([
        `List-Unsubscribe: <${unsubscribeUrl}>`,
        'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
        'Auto-Submitted: auto-generated',
      ]),
    );
  });

  it('keep one Message-ID for a message that is sent again unchanged', async () => {
    const mailer = await mailerFor();
    await mailer.send(message, 'job 1');
    await mailer.send(message, 'job 1');
    await mailer.send(message, 'job 2');
    await mailer.send({ ...message, text: 'A new link' }, 'job 1');

    const ids = received.map(({ raw }) => /^Message-ID: <([\w-]+)@example\.com>\r$/m.exec(raw)[1]);
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3]);
  });

  it.each([
    ['AI: Académie (EU), Inc. <hello@example.com>', 'AI: Académie (EU), Inc.'],
    ['"The \\"AI\\" School" <hello@example.com>', 'The "AI" School'],
    ['<hello@example.com>', ''],
  ])('name the sender %s as it was typed', async (MAIL_FROM, name) => {
    await (await mailerFor({}, { MAIL_FROM })).send(message);
    const { from } = await simpleParser(received[0].raw);
    expect(from.value).toEqual([{ name, address: 'hello@example.com' }]);
  });

  it('go to the normal form of an address that an older account spells otherwise', async () => {
    await (await mailerFor()).send({ ...message, to: 'o’neil@example.com' });
    expect(received[0].envelope.rcptTo).toMatchObject([{ address: "o'neil@example.com" }]);
  });

  it('have an international domain in ASCII, and use SMTPUTF8 only for such a mailbox', async () => {
    const mailer = await mailerFor();
    await mailer.send({ ...message, to: 'ana@bücher.example' });
    await mailer.send({ ...message, to: 'josé@example.com' });

    expect(headerLines(received[0])).toContain('To: ana@xn--bcher-kva.example');
    expect(headerLines(received[1])).toContain('To: josé@example.com');
    expect(received.map(({ envelope }) => envelope.smtpUtf8)).toEqual([false, true]);
  });
});

it('signs in once for a run of bulk mail', async () => {
  const mailer = await mailerFor();
  for (let count = 0; count < 5; count++) await mailer.send({ ...message, bulk: true });
  expect([logins.length, received.length]).toEqual([1, 5]);
});
