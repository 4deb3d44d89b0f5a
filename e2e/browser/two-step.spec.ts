import { ADMIN, launchAcademy } from '@academy/testing/process';
import { TOTP } from 'otpauth';
import { COURSE_DIR } from '../support/tiny-course';
import { button, heading, link, region, signIn, submitForm } from './support/steps';
import { test as base, expect } from './support/test';

const test = base.extend({
  academy: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      // An IP address cannot have passkeys.
      const academy = await launchAcademy({ HOST: 'localhost', COURSE_DIR });
      await provide(academy);
      await academy.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

const PROOF = { 'Confirm with your password': ADMIN.password };
const SECURITY = '/admin/settings/security';

test('an admin sets up an app and a passkey, requires it of staff, and signs in with each', async ({
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('WebAuthn.enable');
  await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  async function returnSignedOut() {
    await page.goto('about:blank');
    await context.clearCookies();
    await page.goto(SECURITY);
  }

  await page.goto(SECURITY);
  await signIn(page, ADMIN);
  await link(page, 'Set up your two-step sign-in').click();
  await button(page, 'Set up the authenticator app').click();
  await submitForm(page, PROOF, 'Continue');
  const app = new TOTP({
    secret: (await page.locator('dialog code').innerText()).replaceAll(' ', ''),
  });
  await submitForm(page, { 'Code from your app': app.generate() }, 'Confirm the code');
  await expect(
    page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem'),
  ).toHaveCount(10);
  await button(page, 'I have saved them').click();

  await button(page, 'Add a passkey').click();
  await submitForm(page, { Name: 'Work laptop', ...PROOF }, 'Create the passkey');
  await expect(region(page, 'Two-step sign-in')).toContainText('Work laptop');
  await link(page, 'Continue to the back office').click();
  await button(page, 'Require it of staff').click();
  await button(page, 'Require it').click();
  await expect(button(page, 'Stop requiring it')).toBeVisible();

  await returnSignedOut();
  await signIn(page, ADMIN);
  await expect(heading(page, 'Confirm that it is you')).toBeVisible();
  const nextCode = app.generate({ timestamp: Date.now() + 30_000 });
  await submitForm(page, { 'Code from your app': nextCode.replace(/^.../, '$& ') }, 'Continue');
  await expect(region(page, 'Two-step sign-in for staff')).toContainText('It is required');

  await returnSignedOut();
  await button(page, 'Sign in with a passkey').click();
  await expect(region(page, 'Two-step sign-in for staff')).toContainText('It is required');

  await page.goto('/profile');
  const devices = region(page, 'Signed-in devices').getByRole('listitem');
  await expect(devices).toHaveCount(3);
  await button(page, 'Sign out all other devices').click();
  await expect(devices).toHaveText([/^Chrome on .*This device$/]);
});
