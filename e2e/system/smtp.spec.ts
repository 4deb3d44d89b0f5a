import { HOUR } from '@academy/platform';
import { Client, eventually, tokenIn } from '@academy/testing';
import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { academyWithClock } from '../support/academy-with-clock';

const received = [];
let refusals = 0;
let down = true;

const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  allowInsecureAuth: true,
  disableReverseLookup: true,
  onConnect: (_, done) => done(down ? new Error(`Closed (${++refusals})`) : undefined),
  onAuth: ({ username, password }, _, done) =>
    done(null, { user: password === 'p@ss' && username }),
  onData: (stream, _, done) => simpleParser(stream).then((mail) => done(void received.push(mail))),
});
await once(smtp.listen(0, '127.0.0.1'), 'listening');

const academy = academyWithClock({
  SMTP_URL: `smtp://academy:p%40ss@127.0.0.1:${smtp.server.address().port}`,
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
