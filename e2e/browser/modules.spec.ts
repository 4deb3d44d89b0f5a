import { section } from './support/small-module';
import {
  button,
  contents,
  heading,
  link,
  region,
  savedProgress,
  shippedModule,
  startQuiz,
  toast,
} from './support/steps';
import { expect, learnerTest as test } from './support/test';

test('a link to a section goes there, although the quiz is open', async ({ page, publish }) => {
  const long = { ...section('rules'), content: 'About quillfeathers.\n\n'.repeat(80) };
  const module = await publish({ content: { sections: [long, section('drafts')] } });
  await startQuiz(page, module);

  for (const from of ['/courses', `/module/${module.id}`]) {
    await page.goto(from);
    await button(page, 'Search').click();
    await page.getByRole('combobox', { name: /search/i }).fill('quillfeathers');
    await page.getByRole('option', { name: /About rules/ }).click();
    await expect(page.getByRole('timer')).toBeVisible();
    await expect(heading(page, 'About rules')).toBeInViewport();
  }
});

test('a locked module shows its outline, and none of its text is sent', async ({ page, admin }) => {
  const module = await shippedModule(admin, 'locked');
  const answers: string[] = [];
  await page.route('/api/modules{,/**}', async (route) => {
    const response = await route.fetch();
    answers.push(await response.text());
    await route.fulfill({ response });
  });

  await page.goto('/courses');
  const card = page.getByRole('article', { name: module.title });
  await expect(card).toContainText('Locked');
  await card.click();

  await expect(heading(page, 'This module is part of the full course')).toBeVisible();
  expect(answers.join()).toContain('access_required');
  for (const { title, content } of module.content.sections) {
    await expect(region(page, 'What is inside')).toContainText(title);
    expect(answers.join()).not.toContain(JSON.stringify(content).slice(1, 60));
  }
});

test('ticks follow their sections when the module is edited while open', async ({
  page,
  admin,
  publish,
}) => {
  const module = await publish({ quiz: null });
  await page.goto(`/module/${module.id}`);
  await button(page, 'Mark Complete').click();
  await button(page, 'Next').click();
  await button(page, 'Mark Complete').click();
  await expect(toast(page)).toContainText('Module Completed!');

  const sections = ['costs', 'rules', 'drafts'].map(section);
  await admin.put(`/api/admin/modules/${module.id}`, { data: { content: { sections } } });

  await expect(contents(page).getByRole('link')).toHaveText([
    /costs.*New/,
    /rules.*Completed/,
    /drafts.*Completed/,
  ]);
  await expect(page.getByText('100% complete')).toBeVisible();

  await link(contents(page), /costs/).click();
  await button(page, 'Mark Complete').click();
  await expect
    .poll(() => savedProgress(page, module.id))
    .toMatchObject({ sectionsCompleted: [0, 1, 2], progressPercentage: 100 });
});

test('a reader is told when the section on show is removed', async ({ page, admin, publish }) => {
  const module = await publish({ quiz: null });
  await page.goto(`/module/${module.id}?section=drafts`);
  await expect(heading(page, 'About drafts')).toBeVisible();

  const data = { content: { sections: [section('rules')] } };
  await admin.put(`/api/admin/modules/${module.id}`, { data });

  await expect(toast(page)).toContainText('"About drafts" is no longer part of this module.');
  await expect(heading(page, 'About rules')).toBeVisible();
});

test('a title of one long word is not cut off', async ({ page, publish }) => {
  const title = 'Kundenbeziehung'.repeat(8);
  const free = await publish({ title });
  const locked = await publish({ preview: false, description: title });
  await page.request.post('/api/progress', { data: { moduleId: free.id, sectionIds: ['rules'] } });

  await page.goto('/');
  await expect(heading(page, title)).toBeInViewport({ ratio: 0.99 });
  await page.goto(`/module/${locked.id}`);
  await expect(page.getByText(title)).toBeInViewport({ ratio: 0.99 });
});

test('a lesson can be worked through with the keyboard alone', async ({ page, publish }) => {
  const module = await publish();
  await page.goto(`/module/${module.id}`);
  await expect(heading(page, 'About rules')).toBeVisible();
  async function press(...keys: string[]) {
    for (const key of keys) await page.keyboard.press(key);
  }

  await press('Tab');
  await expect(link(page, 'Skip to content')).toBeInViewport();
  await press('Enter', 'Tab', 'Tab', 'Enter');
  await expect(page.getByRole('article', { name: 'About rules' })).toBeFocused();
  await press('Tab');
  await expect(button(page, 'Add a note')).toBeFocused();
  await press('Tab', 'Enter');
  await expect(page.getByText('Section completed')).toBeVisible();
  await press('Tab', 'Enter');

  await expect(page.getByRole('article', { name: 'About drafts' })).toBeFocused();
});

test('study time is reported when the learner leaves the page', async ({ page, publish }) => {
  const module = await publish();
  await page.clock.install();
  await page.goto(`/module/${module.id}`);
  await expect(heading(page, 'About rules')).toBeVisible();
  await page.clock.runFor(10_000);

  const report = page.waitForResponse('/api/study-time');
  await link(page, 'Back to Courses').click();

  expect((await report).ok()).toBe(true);
  const { seconds } = (await report).request().postDataJSON() as { seconds: number };
  expect(seconds).toBeGreaterThanOrEqual(10);
});

test('a reload mends a page whose code did not arrive', async ({ page, publish }) => {
  const module = await publish();
  await page.route('/assets/module-route-*', (route) => route.abort(), { times: 1 });

  await page.goto(`/module/${module.id}`);
  await expect(heading(page, 'This page could not be shown')).toBeVisible();
  await button(page, 'Reload the page').click();

  await expect(heading(page, module.title)).toBeVisible();
});
