import type { BrowserContext } from '@playwright/test';
import {
  button,
  contents,
  heading,
  link,
  region,
  savedProgress,
  savingNotice,
  startQuiz,
} from './support/steps';
import { expect, learnerTest as test } from './support/test';

/** The paths of the writes that the server has answered, in order, from every tab. */
function answeredWrites(context: BrowserContext, pattern: RegExp): string[] {
  const paths: string[] = [];
  context.on('response', (response) => {
    const path = pattern.exec(response.url())?.[0];
    if (path && response.request().method() !== 'GET') paths.push(path);
  });
  return paths;
}

test('Mark Complete with no connection shows as unsaved, then is saved once', async ({
  page,
  context,
  publish,
}) => {
  const module = await publish();
  const writes = answeredWrites(context, /progress$/);
  await page.goto(`/module/${module.id}`);
  await expect(heading(page, 'Quiz Locked')).toBeVisible();

  await context.setOffline(true);
  await button(page, 'Mark Complete').click();
  await expect(page.getByText('Not saved yet')).toBeVisible();
  await expect(savingNotice(page)).toContainText('1 unsaved change');
  await context.setOffline(false);

  await expect(page.getByText('40% complete')).toBeVisible();
  await expect(savingNotice(page)).toBeEmpty();
  expect(writes).toEqual(['progress']);
});

test('unsaved work from two tabs outlasts a reload and a closed tab', async ({
  page,
  context,
  publish,
}) => {
  const module = await publish();
  // In the page, since a route lets a request through when its tab closes or reloads meanwhile.
  await context.addInitScript(() => {
    const send = fetch;
    globalThis.fetch = (path, init) =>
      path === '/api/progress' && init?.method === 'POST' && !localStorage.getItem('connected')
        ? Promise.reject(new TypeError('Failed to fetch'))
        : send(path, init);
  });
  const other = await context.newPage();
  await page.goto(`/module/${module.id}?section=rules`);
  await other.goto(`/module/${module.id}?section=drafts`);

  await button(page, 'Mark Complete').click();
  await button(other, 'Mark Complete').click();
  await expect(savingNotice(page)).toContainText('2 unsaved changes');
  await other.close();
  await page.reload();
  await expect(link(contents(page), /Unsaved/)).toHaveCount(2);
  await page.evaluate(() => {
    localStorage.setItem('connected', 'yes');
  });

  await expect(savingNotice(page)).toBeEmpty();
  // The notice goes once the first change has got through.
  await expect
    .poll(() => savedProgress(page, module.id))
    .toMatchObject({ sectionsCompleted: [0, 1] });
});

test('a quiz answered with no connection is submitted after its answers', async ({
  page,
  context,
  publish,
}) => {
  await startQuiz(page, await publish());
  const writes = answeredWrites(context, /answers\/\w+$|submit$/);

  await context.setOffline(true);
  await page.getByLabel('The wrong one').check();
  await page.getByLabel('The right one').check();
  await expect(page.getByText('Not saved yet')).toBeVisible();
  await button(page, 'Next question').click();
  await page.getByLabel('The right one').check();
  await button(page, 'Submit Quiz').click();
  await expect(page.getByText('as soon as your answers are saved')).toBeVisible();
  await context.setOffline(false);

  await expect(region(page, 'Module Quiz')).toContainText('You passed with 100%!');
  expect(writes).toEqual(['answers/rules', 'answers/rules', 'answers/drafts', 'submit']);
});

test('study time from a tab that was closed offline counts after the next sign-in', async ({
  page,
  context,
  learner,
  publish,
}) => {
  const module = await publish();
  await page.goto(`/module/${module.id}`);
  await expect(heading(page, 'Quiz Locked')).toBeVisible();
  await context.setOffline(true);
  const opened = await page.evaluate(() => performance.now());
  await page.waitForFunction((since) => performance.now() > since + 2500, opened);
  await link(page, 'Logout').click();
  await expect(heading(page, 'Log out with unsaved work?')).toBeVisible();
  await page.close();

  await context.setOffline(false);
  await context.request.get('/api/logout');
  await context.request.post('/api/auth/login', { data: learner, failOnStatusCode: true });
  const next = await context.newPage();
  const report = next.waitForResponse('/api/study-time');
  await next.goto('/courses');

  const { secondsCounted } = (await (await report).json()) as { secondsCounted: number };
  expect(secondsCounted).toBeGreaterThanOrEqual(2);
});
