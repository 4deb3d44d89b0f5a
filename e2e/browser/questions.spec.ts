import type { Module } from '@academy/contracts';
import { ADMIN } from '@academy/testing/process';
import { questionsOfEachType } from '@academy/testing/sample-module';
import type { Locator, Page } from '@playwright/test';
import { section } from './support/small-module';
import { button, finishQuiz, heading, read, region, startQuiz } from './support/steps';
import { expect, learnerTest as test } from './support/test';

test.use({ viewport: { width: 360, height: 740 } });

/** Presses Tab until it is there, so that whatever a keyboard cannot reach fails the test. */
async function tabTo(page: Page, target: Locator) {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The keyboard cannot reach ${String(target)}`);
}

async function pressOn(page: Page, target: Locator, key = 'Enter') {
  await tabTo(page, target);
  await page.keyboard.press(key);
}

async function typeIn(page: Page, target: Locator, text: string) {
  await tabTo(page, target);
  await page.keyboard.type(text);
}

const expectToFit = async (page: Page) => {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
};

test('a quiz of every type is passed by keyboard on a phone', async ({ page, publish }) => {
  const quiz = { passingScore: 100, questions: questionsOfEachType() };
  await startQuiz(page, await publish({ quiz }));
  async function next() {
    await expectToFit(page);
    await pressOn(page, button(page, 'Next question'));
  }

  for (const name of ['Rent', 'Insurance']) await pressOn(page, page.getByLabel(name), 'Space');
  await next();
  await typeIn(page, page.getByLabel('Your answer (hours)'), '7,5');
  await next();
  await typeIn(page, page.getByLabel('Your answer'), 'cafe lodz.');

  await test.step('what is typed outlasts a reload', async () => {
    await page.reload();
    await expect(heading(page, 'Question 4 of 5')).toBeVisible();
  });

  for (const name of ['Work', 'Quote']) {
    await pressOn(page, button(page, `Move up: ${name}`));
    await page.keyboard.press('Enter');
    await expect(button(page, `Move up: ${name}`)).toBeFocused();
  }
  await next();
  for (const [trade, tool] of Object.entries({ Baker: 'Oven', Tailor: 'Needle', Smith: 'Anvil' })) {
    await typeIn(page, page.getByLabel(trade), tool);
  }
  await expectToFit(page);
  await pressOn(page, button(page, 'Submit Quiz'));

  await expect(region(page, 'Module Quiz')).toContainText('You passed with 100%!');
});

test('an author puts a question after a paragraph, and a learner who misses it meets it in review', async ({
  page,
  admin,
  publish,
  learner,
}) => {
  const lesson = { ...section('rules'), content: 'First comes **this**.\n\nThen comes that.' };
  const { id } = await publish({ content: { sections: [lesson] }, quiz: null });
  const quick = page.getByRole('form', { name: 'Quick question' });

  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto(`/admin/modules/${id}/edit`);
  await button(page, 'Add Quick question').click();
  await page.getByLabel('Question', { exact: true }).fill('How many hours?');
  await page.getByLabel('Type', { exact: true }).click();
  await page.getByTitle('A number').click();
  await page.getByLabel('Correct number').fill('7,5');
  await page.getByLabel('After the paragraph').click();
  await page.getByTitle('First comes this.').click();
  await button(page, 'Update Module').click();
  await expect
    .poll(async () => (await read<Module>(admin, `/api/admin/modules/${id}`)).content.sections)
    .toMatchObject([{ quickQuestions: [{ correctNumber: 7.5, after: 'First comes this.' }] }]);

  await page.goto(`/admin/modules/${id}/preview`);
  await quick.getByLabel('Your answer').fill('7.5');
  await button(quick, 'Check').click();
  await expect(quick).toContainText('Correct!');

  await page.request.post('/api/auth/login', { data: learner });
  await page.goto(`/module/${id}`);
  await expect(page.locator('.lesson > [data-aside] + p')).toHaveText('Then comes that.');
  await typeIn(page, quick.getByLabel('Your answer'), '9');
  await pressOn(page, button(quick, 'Check'));
  await expect(quick.getByRole('status')).toContainText('Right answer: 7.5');
  await expect(button(quick, 'Try again')).toBeFocused();
  await expectToFit(page);

  await page.goto('/review');
  await page.getByLabel('Your answer').fill('7,5');
  await button(page, 'Check Answer').click();
  await expect(heading(page, 'Correct!')).toBeVisible();
});

test('a learner with no attempts left gets another from the back office', async ({
  page,
  browser,
  baseURL,
  admin,
  publish,
}) => {
  const module = await publish();
  await admin.put(`/api/admin/modules/${module.id}`, { data: { quiz: { maxAttempts: 1 } } });
  await startQuiz(page, module);
  await finishQuiz(page, [1, 1]);
  await expect(page.getByText('You have no attempts left.')).toBeVisible();

  const { id } = await read<{ id: string }>(page.request, '/api/auth/user');
  await admin.put(`/api/admin/users/${id}/access`, { data: {} });
  const office = await browser.newPage({ baseURL, storageState: await admin.storageState() });
  await office.goto(`/admin/learners/${id}`);
  await button(office, `Allow another attempt at ${module.title}`).click();
  await expect(office.getByText('1 attempt used, 1 left')).toBeVisible();
  await office.close();

  await expect(page.getByText('You have 1 attempt left.')).toBeVisible();
  await button(page, 'Retake Quiz').click();
  await expect(heading(page, 'Question 1 of 2')).toBeVisible();
});
