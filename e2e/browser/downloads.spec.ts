import type { Module, ModuleInput } from '@academy/contracts';
import type { APIRequestContext, Page } from '@playwright/test';
import { AccessibilityChecker } from './support/axe';
import { section } from './support/small-module';
import { button, heading, link, read, savedProgress, shippedModule, toast } from './support/steps';
import { expect, learnerTest as test, newAddress } from './support/test';

test.use({ serviceWorkers: 'allow', viewport: { width: 360, height: 740 } });

const PRACTICE: ModuleInput = {
  videoUrl: 'https://www.youtube.com/watch?v=aqz-KE-bpKQ',
  content: {
    sections: [
      {
        ...section('rules'),
        content: 'The margin:\n\n$$\n\\frac{p - c}{p}\n$$',
        exercise: {
          title: 'Name a task',
          brief: 'Choose one that you do each week.',
          fields: [{ id: 'task', label: 'The task' }],
          rubric: [{ id: 'specific', criterion: 'It is specific' }],
          example: 'Answering late deliveries.',
          review: 'self',
        },
      },
      section('drafts'),
    ],
  },
};

async function download(page: Page) {
  await page.goto('/courses');
  await button(page, 'Download for offline').dblclick();
  await expect(page.getByText('Available offline')).toBeVisible({ timeout: 120_000 });
}

const storedCaches = (page: Page) => page.evaluate(() => caches.keys());

const storedText = (page: Page, address: string) =>
  page.evaluate(async (url) => (await (await caches.match(url))?.text()) ?? null, address);

const workerScript = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).active?.scriptURL);

async function grantCourse(page: Page, admin: APIRequestContext) {
  const { id } = await read<{ id: string }>(page.request, '/api/auth/user');
  const address = `/api/admin/users/${id}/access`;
  await admin.put(address, { data: {} });
  return { revoke: () => admin.delete(address) };
}

async function openFigure(page: Page, { id, content }: Module) {
  const withFigure = content.sections.find((each) => each.content.includes('!['));
  await page.goto(`/module/${id}?section=${withFigure?.id}`);
  const figure = page.locator('.lesson img').first();
  await figure.scrollIntoViewIfNeeded();
  await expect
    .poll(() => figure.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(0);
}

test('a downloaded course opens with no connection, until access to it is lost', async ({
  page,
  context,
  admin,
}) => {
  const checker = new AccessibilityChecker(page);
  const paid = await shippedModule(admin, 'locked');
  const { revoke } = await grantCourse(page, admin);
  await download(page);
  expect(await checker.findings()).toEqual([]);

  await context.setOffline(true);
  await page.goto('/');
  await expect(heading(page, 'Welcome, Ana')).toBeVisible();
  await expect(page.getByText(/could not load|needs a connection/)).toHaveCount(0);
  await page.goto('/courses');
  await expect(page.getByText('Available offline')).toBeVisible();
  await openFigure(page, paid);
  await expect(page.getByText('We will load the quiz when you are back online.')).toBeVisible();
  await button(page, /mentor/i)
    .last()
    .click();
  await expect(page.getByText('The mentor needs a connection.')).toBeVisible();
  await page.goto('/challenges');
  await expect(heading(page, 'This needs a connection').first()).toBeVisible();

  await revoke();
  await context.setOffline(false);
  await expect(toast(page)).toContainText('Download removed');
  await expect.poll(() => storedCaches(page)).toEqual([]);
  await expect(heading(page, 'This needs a connection')).toHaveCount(0);
});

test('work that is done offline outlasts a reload, and is saved once on return', async ({
  page,
  context,
  publish,
}) => {
  const module = await publish(PRACTICE);
  const workAddress = `/api/modules/${module.id}/sections/rules/work`;
  const answer = page.getByLabel('The task');
  await download(page);

  await context.setOffline(true);
  await page.goto(`/module/${module.id}`);
  await expect(page.locator('math mfrac')).toBeVisible();
  await expect(heading(page, 'The video needs a connection')).toBeVisible();
  await button(page, 'Start exercise').click();
  await answer.fill('Chasing unpaid invoices');
  await button(page, 'Finish exercise').click();
  await expect(page.getByText('It will be finished when the connection returns.')).toBeVisible();
  await button(page, 'Mark Complete').click();

  await page.goto(`/module/${module.id}?section=rules`);
  await expect(answer).toHaveValue('Chasing unpaid invoices');
  await expect(page.getByText('Not saved yet')).toBeVisible();
  // Away from the lesson, whose video would now call another host.
  await page.goto('/courses');
  await expect(page.getByText('Available offline')).toBeVisible();

  await context.setOffline(false);
  await expect
    .poll(() => read(page.request, workAddress))
    .toMatchObject({
      status: 'completed',
      version: 1,
      answers: { task: 'Chasing unpaid invoices' },
    });
  await expect.poll(() => savedProgress(page, module.id)).toMatchObject({ sectionIds: ['rules'] });
  const earned = async () =>
    (await read<{ kind: string }[]>(page.request, '/api/xp-ledger')).map(({ kind }) => kind);
  await expect.poll(earned).toEqual(expect.arrayContaining(['exercise', 'section']));
  expect((await earned()).filter((kind) => /exercise|section/.test(kind))).toHaveLength(2);

  await expect.poll(() => storedText(page, workAddress)).toContain('"completed"');
  await expect.poll(() => storedText(page, '/api/playbook')).toContain('Chasing unpaid invoices');
  await context.setOffline(true);
  await page.goto(`/module/${module.id}?section=rules`);
  await expect(answer).toHaveValue('Chasing unpaid invoices');
  await expect(page.getByText('Finished', { exact: true })).toBeVisible();
  await page.goto('/playbook');
  await expect(page.getByText('Chasing unpaid invoices')).toBeVisible();
});

test('the copy answers when the network stalls', async ({ page, context, admin }) => {
  const module = await shippedModule(admin, 'preview');
  await download(page);

  await context.route('**', () => undefined);
  await page.goto(`/module/${module.id}`);

  await expect(heading(page, module.title)).toBeVisible();
});

test('the copy follows the modules, the notes and the app', async ({ page, admin, publish }) => {
  const module = await publish();
  const address = `/api/modules/${module.id}`;
  const notes = `/api/notes?moduleId=${module.id}`;
  await download(page);

  const sections = [{ ...section('rules'), content: 'A better text.' }, section('drafts')];
  await admin.put(`/api/admin/modules/${module.id}`, { data: { content: { sections } } });
  await expect.poll(() => storedText(page, address)).toContain('A better text.');

  const noteId = await page.evaluate(async (url) => {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(url, { method: 'POST', headers, body: '{"text":"Ask Rui"}' });
    return ((await response.json()) as { id: string }).id;
  }, `${address}/sections/rules/notes`);
  await expect.poll(() => storedText(page, notes)).toContain('Ask Rui');
  await page.evaluate((id) => fetch(`/api/notes/${id}`, { method: 'DELETE' }), noteId);
  await expect.poll(() => storedText(page, notes)).toBe('[]');

  await admin.delete(`/api/admin/modules/${module.id}`);
  await expect.poll(() => storedText(page, address)).toBeNull();

  const [entry = ''] = await read<string[]>(page.request, '/app-files.json');
  await page.evaluate(async (url) => {
    const app = await caches.open('offline-app');
    await app.delete(url);
    await app.put('/assets/earlier.js', new Response(''));
    await app.put('/', new Response('An earlier release'));
  }, entry);
  await page.reload();
  await expect.poll(() => storedText(page, '/assets/earlier.js')).toBeNull();
  expect(await storedText(page, '/')).toContain(entry);
  expect(await storedText(page, entry)).not.toBeNull();
});

test('a download that is cut off says so, and leaves nothing', async ({ page, context }) => {
  await page.goto('/courses');
  await context.route('/api/modules/*', (route) => route.abort());

  await button(page, 'Download for offline').click();

  await expect(toast(page)).toContainText('The course was not downloaded', { timeout: 120_000 });
  await expect(button(page, 'Download for offline')).toBeFocused();
  expect(await storedCaches(page)).toEqual([]);
});

test.describe('the copy is cleared', () => {
  test.beforeEach(({ page }) => download(page));

  test('by Remove, which brings the plain worker back', async ({ page }) => {
    expect(await workerScript(page)).toContain('/offline-worker.js');

    await button(page, 'Remove').click();

    await expect(button(page, 'Download for offline')).toBeFocused();
    await expect.poll(() => storedCaches(page)).toEqual([]);
    await expect.poll(() => workerScript(page)).toContain('/service-worker.js');
  });

  test('by a logout', async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await link(page, 'Logout').click();

    await expect(link(page, 'Sign In to Continue')).toBeVisible();
    expect(await storedCaches(page)).toEqual([]);
  });

  test('by a logout with no connection, which is finished later', async ({ page, context }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await context.setOffline(true);
    await link(page, 'Logout').click();
    await expect(page.getByText('Your downloads have been removed')).toBeVisible();
    expect(await storedCaches(page)).toEqual(['offline-logout']);
    const later = await context.newPage();
    await page.close();

    await context.setOffline(false);
    await later.goto('/');

    await expect(link(later, 'Sign In to Continue')).toBeVisible();
    expect(await storedCaches(later)).toEqual([]);
  });

  test('when the sign-in has ended', async ({ page, context }) => {
    await page.goto('about:blank');
    await context.clearCookies();
    await page.goto('/');

    await expect(link(page, 'Sign In to Continue')).toBeVisible();
    expect(await storedCaches(page)).toEqual([]);
  });

  test('when another account signs in', async ({ page }) => {
    await page.goto('about:blank');
    const data = { email: newAddress(), password: 'a long password', firstName: 'Rui' };
    await page.request.post('/api/auth/register', { data, failOnStatusCode: true });
    await page.goto('/courses');

    await expect(button(page, 'Download for offline')).toBeVisible();
    await expect.poll(() => storedCaches(page)).toEqual([]);
  });

  test('after 30 days away from the server', async ({ page, context }) => {
    async function stayAway(days: number) {
      await page.evaluate(
        (checkedAt) =>
          navigator.locks.request('offline-copies', async () => {
            const cache = await caches.open('offline-course-main');
            const record = (await (await cache.match('/offline-copy.json'))?.json()) as object;
            await cache.put('/offline-copy.json', Response.json({ ...record, checkedAt }));
          }),
        Date.now() - days * 24 * 3600_000,
      );
      await page.reload();
    }
    await context.setOffline(true);

    await stayAway(29);
    await expect(page.getByText('Available offline')).toBeVisible();
    await stayAway(31);
    await expect(heading(page, 'You are offline')).toBeVisible();
    expect(await storedCaches(page)).not.toContain('offline-course-main');
  });
});
