import type { User } from '@academy/contracts';
import { ADMIN, launchAcademy } from '@academy/testing/process';
import type { Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { startIdentityProvider } from '../support/identity-provider';
import { COURSE_DIR } from '../support/tiny-course';
import { button, heading, link, read } from './support/steps';
import { test as base, expect, newAddress } from './support/test';

type Provider = Awaited<ReturnType<typeof startIdentityProvider>>;

const test = base.extend<object, { provider: Provider }>({
  provider: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const provider = await startIdentityProvider();
      await provide(provider);
      provider.stop();
    },
    { scope: 'worker' },
  ],
  academy: [
    async ({ provider }, provide) => {
      // To a browser `localhost` is another site than the provider's 127.0.0.1, as in real use.
      const academy = await launchAcademy({ ...provider.settings, HOST: 'localhost', COURSE_DIR });
      provider.register(`${academy.url}/api/auth/sso/callback`);
      await provide(academy);
      await academy.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

const person = (email = newAddress()) => ({
  sub: randomUUID(),
  email,
  email_verified: true,
  given_name: 'Noor',
});

const signOn = (page: Page) => link(page, 'Continue with single sign-on').click();

test('single sign-on makes an account, and returns to where the visitor was', async ({
  page,
  provider,
}) => {
  const noor = person();
  provider.signInAs(noor);
  await page.goto('/profile');

  await signOn(page);

  await expect(heading(page, 'Your profile')).toBeVisible();
  await expect(button(page, 'E-mail me a link')).toBeVisible();
  expect(await read<User>(page.request, '/api/auth/user')).toMatchObject({
    email: noor.email,
    emailVerified: true,
    firstName: 'Noor',
    timeZone: 'Europe/Lisbon',
  });
});

test('a visitor who declines at the provider can try again, and an admin sees why', async ({
  page,
  provider,
}) => {
  provider.signInAs(undefined);
  await page.goto('/api/login?returnTo=/courses');

  await signOn(page);
  await expect(page.getByRole('alert')).toContainText('Single sign-on did not finish');
  provider.signInAs(person());
  await signOn(page);

  await expect(heading(page, 'Learning Modules')).toBeVisible();

  await page.request.post('/api/auth/login', { data: ADMIN, failOnStatusCode: true });
  await page.goto('/admin/system');
  await expect(page.getByText('came back from the provider with access_denied')).toBeVisible();
});

test('single sign-on does not enter an account whose address is unverified', async ({
  page,
  provider,
  learner,
}) => {
  provider.signInAs(person(learner.email));
  await page.context().clearCookies();
  await page.goto('/api/login');

  await signOn(page);

  await expect(page.getByRole('alert')).toContainText('Sign in with your password');
  expect((await page.request.get('/api/auth/user')).status()).toBe(401);
});
