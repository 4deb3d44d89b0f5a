import type { ListedModule, Module } from '@academy/contracts';
import { ADMIN } from '@academy/testing/process';
import type { Locator, Page } from '@playwright/test';
import { button, finishQuiz, heading, read } from './support/steps';
import { expect, test } from './support/test';

const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });
const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

test('an admin writes and publishes a module, which a learner then completes', async ({
  page,
  admin,
  learner,
}) => {
  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto('/admin/modules?edit=');
  await field(page, 'Content').fill('Know your **costs**.');
  await page.getByLabel('Free preview').check();
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Upload artwork').first().click();
  await (await choosing).setFiles('frontend/public/share.png');
  await expect(field(page, 'Image URL')).toHaveValue(/^\/api\/files\//);

  await button(page, 'Add Question').click();
  await field(group(page, 'Question 1'), 'Question').fill('What comes first?');
  await button(page, 'Remove option 4').click();
  await button(page, 'Remove option 3').click();
  await field(page, 'Option 1').fill('The logo');
  await field(page, 'Option 2').fill('The costs');
  await field(page, 'Option 2 is correct').check();

  await test.step('the work outlasts a refusal and a reload', async () => {
    await button(page, 'Create Module').click();
    await expect(field(page, 'Title')).toBeFocused();
    await field(page, 'Title').fill('Pricing basics');
    await page.reload();
    await button(page, 'Preview as learner').click();
    await expect(page.getByRole('article').getByRole('strong')).toHaveText('costs');
  });

  await button(page, 'Create Module').click();
  await expect(page.getByText('Module created successfully')).toBeVisible();
  const modules = await read<ListedModule[]>(admin, '/api/admin/modules');
  const id = modules.find(({ title }) => title === 'Pricing basics')?.id;

  try {
    await page.request.post('/api/auth/login', { data: learner });
    await page.goto(`/module/${id}`);
    await button(page, 'Mark Complete').click();
    await button(page, 'Start Quiz').click();
    await expect(heading(page, 'Question 1 of 1')).toBeVisible();
    await finishQuiz(page, ['The costs']);
    await expect(page.getByText('100% complete')).toBeVisible();
  } finally {
    await admin.delete(`/api/admin/modules/${id}`);
  }
});

test("two admins keep each other's work, and an old version comes back", async ({
  page,
  admin,
  publish,
}) => {
  const { id, content } = await publish();
  const path = `/api/admin/modules/${id}`;
  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto(`/admin/modules?edit=${id}`);
  await button(page, 'Move Section 1 down').press('Enter');
  await expect(button(page, 'Move Section 2 down')).toBeFocused();

  await admin.put(path, { data: { title: 'A Renamed Module' } });
  await button(page, 'Update Module').click();
  await expect(page.getByRole('insertion')).toHaveText('Renamed');
  await button(page, 'Keep my changes').click();
  await button(page, 'Update Module').click();
  await expect(page.getByText('Module updated successfully')).toBeVisible();
  expect(await read<Module>(admin, path)).toMatchObject({
    title: 'A Renamed Module',
    content: { sections: content.sections.toReversed() },
  });

  await button(page, 'History of A Renamed Module').click();
  await field(page, 'Version 1').check();
  await button(page, 'Restore version 1').click();
  await button(page, 'Restore').click();
  await expect(button(page, 'Edit A Small Module')).toBeVisible();
});

test("deleting a module takes a yes to the browser's question", async ({
  page,
  admin,
  publish,
}) => {
  const { id, title } = await publish();
  const status = async () =>
    (await admin.get(`/api/admin/modules/${id}`, { failOnStatusCode: false })).status();
  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto('/admin/modules');

  // With no listener, Playwright says no.
  await button(page, `Delete ${title}`).click();
  expect(await status()).toBe(200);

  page.once('dialog', (dialog) => void dialog.accept());
  await button(page, `Delete ${title}`).click();
  await expect(page.getByText('Module deleted successfully')).toBeVisible();
  expect(await status()).toBe(404);
});
