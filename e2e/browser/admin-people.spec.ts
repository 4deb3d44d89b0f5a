import type { PersonalData } from '@academy/contracts';
import { ADMIN } from '@academy/testing/process';
import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { button, heading, link, region, submitForm } from './support/steps';
import { expect, test } from './support/test';

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return JSON.parse(await readFile(await file.path(), 'utf8')) as PersonalData;
}

test('an admin finds a learner, looks after them and erases them', async ({ page, learner }) => {
  await page.request.post('/api/business-impact', { data: { metricType: 'revenue' } });
  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto('/admin');
  await link(page, 'User Management').click();
  await page.getByLabel('Search users').fill(learner.email);
  await page.keyboard.press('Enter');
  await expect(page.getByText('1 to 1 of 1')).toBeVisible();
  await link(page, 'Ana Silva').click();

  await button(page, 'Grant access').click();
  await expect(region(page, 'Access')).toContainText('Granted by an admin');
  await button(page, 'Verify').click();
  await expect(region(page, 'Business metrics')).toContainText('Verified');
  expect((await download(page, 'Download data')).account).toMatchObject({
    profile: { email: learner.email },
  });

  page.once('dialog', (question) => void question.accept());
  await button(page, 'Delete user').click();
  await expect(page.getByText('User deleted successfully')).toBeVisible();
  await expect(page.getByText('No users found')).toBeVisible();
});

test('a learner downloads their data and deletes their account', async ({ page, learner }) => {
  await page.goto('/profile');
  expect((await download(page, 'Download my data')).account).toMatchObject({
    profile: { email: learner.email },
  });

  await button(page, 'Delete my account').click();
  const confirm = (password: string) =>
    submitForm(page, { 'Confirm with your password': password }, 'Delete my account for good');
  await confirm('a wrong one');
  await expect(page.getByText('Is not your password')).toBeVisible();
  await confirm(learner.password);

  await expect(page).toHaveURL('/');
  await expect(heading(page, 'Your profile')).toBeHidden();
  expect((await page.request.post('/api/auth/login', { data: learner })).status()).toBe(401);
});
