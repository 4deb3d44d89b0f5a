import { launchAcademy, type LaunchedAcademy } from '@academy/testing/process';
import type { Page } from '@playwright/test';
import { submitForm } from './steps';
import { expect, test as base } from './test';

export const PASSWORD = 'a long password';

/** Its academy has no admin yet, and lasts as long as the test. */
export const test = base.extend<{ newAcademy: LaunchedAcademy }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async newAcademy({}, provide) {
    const academy = await launchAcademy({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '' });
    await provide(academy);
    await academy.stop();
  },
  baseURL: ({ newAcademy }, provide) => provide(newAcademy.url),
});

/** Follows the console's link, and starts Crumb School with the draft Sourdough Basics. */
export async function startEmpty(page: Page, academy: LaunchedAcademy) {
  const setUpLink = () => /http\S+\/setup\?token=[\w-]+/.exec(academy.output())?.[0] ?? '';
  await expect.poll(setUpLink).not.toBe('');
  await page.goto(setUpLink());
  await page.getByRole('radio', { name: /^An empty academy/ }).check();
  await submitForm(
    page,
    {
      'First name': 'Olga',
      'E-mail address': 'olga@example.com',
      Password: PASSWORD,
      'Academy name': 'Crumb School',
      'Title of your first course': 'Sourdough Basics',
    },
    'Create admin account',
  );
  await expect(page.getByText('“Sourdough Basics” has no published module.')).toBeVisible();
}
