import { Client, newEmail, PASSWORD } from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';

// The default limits, behind a proxy, so that requests can name the address that they come from.
const academy = academyWithClock({ RATE_LIMIT_FACTOR: '1', TRUST_PROXY: 'loopback' });
const visitor = () => new Client(academy.url);
const statuses = async (count, request) =>
  (await Promise.all(Array.from({ length: count }, (_, index) => request(index))))
    .map(({ status }) => status)
    .sort();
const signIn = (email, password, address) =>
  visitor().post('/api/auth/login', { email, password }).set('x-forwarded-for', address);

it('stops a guesser after ten tries, even sent at once, and not the owner elsewhere', async () => {
  const { email } = (await Client.learner(academy.url)).user;
  const guesses = await statuses(30, (index) =>
    signIn(index % 2 ? email : email.toUpperCase(), 'wrong', '192.0.2.1'),
  );
  expect(guesses).toEqual([...Array(10).fill(401), ...Array(20).fill(429)]);

  const { body, headers } = await signIn(email, PASSWORD, '192.0.2.1').expect(429);
  expect(body).toMatchObject({
    code: 'rate_limited',
    message: expect.stringMatching(/try again in \d+ minutes/),
  });
  expect(Number(headers['retry-after'])).toBeGreaterThan(0);
  await signIn(email, PASSWORD, '192.0.2.2').expect(200);
});

it('does not count a right password', async () => {
  const { email } = (await Client.learner(academy.url)).user;
  for (let time = 0; time < 12; time++) await signIn(email, PASSWORD, '192.0.2.3').expect(200);
});

it('stops a flood of reset mail to one address', async () => {
  const email = newEmail();
  const asks = await statuses(7, () => visitor().post('/api/auth/forgot-password', { email }));
  expect(asks).toEqual([204, 204, 204, 204, 204, 429, 429]);
});

it('lets an office of 200 behind one address sign up and study', async () => {
  for (let group = 0; group < 20; group++) {
    const study = async () =>
      (await Client.learner(academy.url)).post('/api/progress', {
        moduleId: 'counting',
        sectionsCompleted: [0],
      });
    expect(await statuses(10, study)).toEqual(Array(10).fill(200));
  }
});

it('makes the cookie Secure when the proxy says that the request came by HTTPS', async () => {
  const { email } = (await Client.learner(academy.url)).user;
  await signIn(email, PASSWORD, '192.0.2.4')
    .set('x-forwarded-proto', 'https')
    .expect('set-cookie', /; Secure/);
});
