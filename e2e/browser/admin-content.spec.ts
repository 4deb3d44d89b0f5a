import type { ListedModule, Module, SiteTexts } from '@academy/contracts';
import { ADMIN } from '@academy/testing/process';
import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { recordVideo } from './support/record-video';
import { button, finishQuiz, heading, link, read } from './support/steps';
import { expect, test } from './support/test';

const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });
const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

async function upload(page: Page, purpose: string, name: string, buffer: Buffer) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, `Upload ${purpose}`).first().click();
  await (await choosing).setFiles({ name, buffer, mimeType: 'application/octet-stream' });
}

/** Keeps uploads on their way until the function that it gives is called. */
async function holdUploads(page: Page, outcome: 'continue' | 'abort' = 'continue') {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('/api/admin/uploads?*', (route) => released.then(() => route[outcome]()));
  return release;
}

test('an admin writes and publishes a module, which a learner then completes', async ({
  page,
  admin,
  learner,
}) => {
  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto('/admin/modules/new');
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

  await test.step('a wrong number stays at its field, and nothing is saved', async () => {
    const passMark = field(page, 'Passing score (%)');
    const limit = field(page, 'Time limit (minutes)');
    await passMark.fill('800');
    await limit.fill('0');
    await button(page, 'Create Module').click();
    await expect(passMark).toBeFocused();
    await expect(passMark).toHaveValue('800');
    await expect(passMark).toHaveAccessibleDescription('Must be at most 100%');
    await expect(limit).toHaveAccessibleDescription('Must be at least 1');
    await passMark.fill('80');
    await limit.fill('5');
  });
  await page.getByRole('switch', { name: 'Shuffle the options' }).uncheck();

  await test.step('the work outlasts a refusal and a reload', async () => {
    await button(page, 'Create Module').click();
    await expect(field(page, 'Title')).toBeFocused();
    await field(page, 'Title').fill('Pricing basics');
    await page.reload();
    await button(page, 'Preview as learner').click();
    await expect(page.getByRole('article').getByRole('strong')).toHaveText('costs');
    const count = (await read<unknown[]>(admin, '/api/modules')).length + 1;
    await expect(page.getByText(`Module ${count} of ${count}`)).toBeVisible();
    await expect(page.getByText('Understand the main ideas of this module')).toBeVisible();
  });

  await button(page, 'Create Module').click();
  await expect(page.getByText('Module created successfully')).toBeVisible();
  const modules = await read<ListedModule[]>(admin, '/api/admin/modules');
  const id = modules.find(({ title }) => title === 'Pricing basics')?.id;

  try {
    await expect(page.getByRole('row', { name: /Pricing basics/ })).toContainText('Draft');
    await button(page, 'Edit Pricing basics').click();
    await field(page, 'Status').click();
    await page.getByTitle('Published').click();
    await button(page, 'Update Module').click();
    await expect(page.getByText('Module updated successfully')).toBeVisible();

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

test('a save waits for the uploads, and takes what was typed meanwhile', async ({
  page,
  admin,
  publish,
}) => {
  const { id } = await publish();
  const video = await recordVideo(page);
  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto('/admin/modules');
  await button(page, 'Edit A Small Module').click();

  await field(page, 'Video URL').fill('/missing.webm');
  await button(page, 'Preview as learner').click();
  await expect(page.getByText('The video could not be loaded')).toBeVisible();
  await button(page, 'Back to editing').click();

  const fail = await holdUploads(page, 'abort');
  await upload(page, 'video', 'talk.webm', video);
  await button(page, 'Update Module').click();
  fail();
  await expect(page.getByText('Nothing was saved')).toBeVisible();

  const release = await holdUploads(page);
  await upload(page, 'video', 'talk.webm', video);
  await upload(
    page,
    'captions',
    'talk.vtt',
    Buffer.from('WEBVTT\n\n00:00.000 --> 00:01.000\nHi\n'),
  );
  await field(page, 'Title').press('Escape');
  await button(page, 'Keep uploading').click();
  await page.goBack();
  await expect(page).toHaveURL(`/admin/modules/${id}/edit`);
  await button(page, 'Update Module').click();
  await field(page, 'Title').fill('With a Video');
  release();

  await expect(page.getByRole('row', { name: /With a Video/ })).toContainText('video');
  expect(await read<Module>(admin, `/api/admin/modules/${id}`)).toMatchObject({
    version: 2,
    videoUrl: expect.stringContaining('/files/'),
    captionsUrl: expect.stringContaining('/files/'),
  });
});

test('a template that is saved during its upload gets its file', async ({ page }) => {
  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto('/admin/resources/templates');
  await button(page, 'Add Template').click();
  await field(page, 'Title').fill('Slow Sheet');
  await field(page, 'Description').fill('It takes a while.');
  const release = await holdUploads(page);
  await upload(page, 'template', 'slow.csv', Buffer.from('a,b\n1,2\n'));
  await button(page, 'Save').click();
  await expect(button(page, 'Saving after the upload')).toBeVisible();
  release();

  await expect(page.getByRole('row', { name: /Slow Sheet/ })).toContainText('slow.csv');
  await button(page, 'Delete Slow Sheet').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByRole('row', { name: /Slow Sheet/ })).toBeHidden();
});

test('a brand that is saved during the upload of its logo gets the logo', async ({
  page,
  admin,
}) => {
  const brandNow = async () => (await read<SiteTexts>(admin, '/api/site/texts')).brand;
  const before = await brandNow();
  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto('/admin/settings/brand');
  const release = await holdUploads(page);
  await upload(page, 'logo', 'logo.png', readFileSync('frontend/public/icons/192.png'));
  await button(page, 'Save').click();
  await page.getByRole('textbox', { name: 'Tagline' }).fill('Typed meanwhile');
  try {
    release();
    await expect.poll(brandNow).toMatchObject({
      logoUrl: expect.stringContaining('/api/files/'),
      tagline: 'Typed meanwhile',
    });
  } finally {
    await admin.put('/api/admin/site/brand', { data: { ...before, version: undefined } });
  }
});

test("an admin's own course list follows a save, even with no live notices", async ({
  page,
  publish,
}) => {
  await publish();
  async function openCourses() {
    await link(page, 'View academy').click();
    // The back office has a link of that name too.
    await expect(link(page, 'View academy')).toBeHidden();
    await link(page, 'Courses').first().click();
  }
  await page.route('/api/live', (route) => route.abort());
  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto('/admin/modules');
  await openCourses();
  await expect(heading(page, 'A Small Module')).toBeVisible();

  await page.goBack();
  await page.goBack();
  await button(page, 'Edit A Small Module').click();
  await field(page, 'Title').fill('A Fresh Module');
  await button(page, 'Update Module').click();
  await expect(button(page, 'Edit A Fresh Module')).toBeVisible();
  await openCourses();
  await expect(heading(page, 'A Fresh Module')).toBeVisible();
});

test("two admins keep each other's work, and an old version comes back", async ({
  page,
  admin,
  publish,
}) => {
  const { id, content } = await publish();
  const path = `/api/admin/modules/${id}`;
  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto(`/admin/modules/${id}/edit`);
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
