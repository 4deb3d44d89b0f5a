import type { SiteTexts } from '@academy/contracts';
import { ADMIN } from '@academy/testing/process';
import { expect, test as base } from './support/test';

const test = base.extend<{ texts: SiteTexts }>({
  /** As they were before the test, and are again after it. */
  async texts({ admin, context }, provide) {
    await context.request.post('/api/auth/login', { data: ADMIN });
    const texts = (await (await admin.get('/api/site/texts')).json()) as SiteTexts;
    await provide(texts);
    await admin.put('/api/admin/site/brand', { data: texts.brand });
    await admin.put('/api/admin/site/faq', { data: texts.faq });
  },
});

test('an admin goes from the checklist to a brand of their own', async ({ page, texts }) => {
  await page.goto('/admin/settings');
  await page.getByRole('button', { name: 'Send a test e-mail' }).click();
  await expect(page.getByText('it was written to a file')).toBeVisible();

  await page.getByRole('link', { name: 'Edit: Name, logo and colour' }).click();
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  await expect(name).toHaveValue(texts.brand.name);
  await name.fill('Bread School');
  await page.getByRole('textbox', { name: 'Colour' }).fill('#0f766e');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page).toHaveTitle(/Bread School$/);
  await expect(page.locator('html')).toHaveCSS('--color-brand', '#0f766e');

  // With no answer about the site, all that it shows has come with the page.
  await page.context().clearCookies();
  await page.route('**/api/site', (route) => route.abort());
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Bread School' })).toBeVisible();
  const start = page.getByRole('link', { name: texts.landing.startLabel });
  await expect(start).toHaveCSS('background-color', 'rgb(15, 118, 110)');
});

test("a refusal keeps the form, and another's save is not lost unasked", async ({
  page,
  admin,
  texts,
}) => {
  await page.goto('/admin/settings/faq');
  await page.getByRole('button', { name: 'Add question' }).click();
  const added = page.getByRole('group', { name: `question ${texts.faq.questions.length + 1}` });
  await added.getByRole('textbox', { name: 'Question' }).fill('How much is it?');
  await added.getByLabel('Answer').fill('Just {prize}.');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(added.getByText('Has {prize}')).toBeVisible();

  await admin.put('/api/admin/site/faq', { data: { questions: [] } });
  await added.getByLabel('Answer').fill('Just {price}.');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Overwrite theirs' }).click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await page.goto('/pricing');
  await expect(page.getByText(/^Just \$\d+\.$/)).toBeVisible();
});

test('what was typed outlasts another page, Back and a reload, until it is discarded', async ({
  page,
  texts,
}) => {
  await page.goto('/admin/settings/faq');
  await page.getByRole('button', { name: 'Remove question 1', exact: true }).click();
  const first = page.getByRole('group', { name: 'question 1', exact: true }).getByLabel('Answer');
  await first.fill('Not saved yet.');
  const rows = page.getByRole('group', { name: /^question/ });

  await page.getByRole('link', { name: 'Categories' }).click();
  await expect(first).toBeHidden();
  await page.goBack();
  await expect(first).toHaveValue('Not saved yet.');
  await page.reload();
  await expect(first).toHaveValue('Not saved yet.');
  await expect(rows).toHaveCount(texts.faq.questions.length - 1);
  await expect(page.getByText('changes that you had not saved')).toBeVisible();

  await page.getByRole('button', { name: 'Discard changes' }).click();
  await page.getByRole('button', { name: 'Discard', exact: true }).click();
  await expect(first).toHaveValue(texts.faq.questions[0]?.answer ?? '');
  await page.reload();
  await expect(rows).toHaveCount(texts.faq.questions.length);
});

test("kept work is combined with another admin's later save", async ({ page, admin, texts }) => {
  await page.goto('/admin/settings/brand');
  await page.getByLabel('Tagline').fill('Mine');
  await admin.put('/api/admin/site/brand', { data: { ...texts.brand, description: 'Theirs' } });
  await page.reload();

  const save = page.getByRole('button', { name: 'Save' });
  await save.click();
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await save.click();
  await page.getByRole('button', { name: 'Combine' }).click();
  await expect(page.getByLabel('Description')).toHaveValue('Theirs');
  await save.click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  const { brand } = (await (await admin.get('/api/site/texts')).json()) as SiteTexts;
  expect(brand).toMatchObject({ tagline: 'Mine', description: 'Theirs' });
  await page.reload();
  await expect(page.getByLabel('Tagline')).toHaveValue('Mine');
  await expect(page.getByText('changes that you had not saved')).toBeHidden();
});

for (const [list, opener, field] of [
  ['resources', /^Edit /, 'Name'],
  ['quests', 'Add Quest', 'Title'],
] as const) {
  test(`a dialog in ${list} opens again on what was typed`, async ({ page, context }) => {
    await context.request.post('/api/auth/login', { data: ADMIN });
    await page.goto(`/admin/${list}`);
    const open = page.getByRole('button', { name: opener }).first();
    const typed = page.getByRole('dialog').getByLabel(field, { exact: true });
    await open.click();
    await typed.fill('Half done');

    await page.reload();
    await expect(typed).toHaveValue('Half done');
    await page.goto(`/admin/${list}`);
    await expect(typed).toHaveValue('Half done');
    await page.getByRole('button', { name: 'Cancel' }).click();
    await page.getByRole('button', { name: 'Discard' }).click();
    await expect(typed).toBeHidden();

    await page.reload();
    await open.click();
    await expect(typed).not.toHaveValue('Half done');
  });
}
