import type { Module } from '@academy/contracts';
import type { Page } from '@playwright/test';
import { PASSWORD, startEmpty, test } from './support/empty-academy';
import { changeAddress } from './support/navigation';
import { SMALL_MODULE } from './support/small-module';
import { button, heading, link } from './support/steps';
import { completeModule } from './support/study';
import { expect } from './support/test';

const AI = /\bAI\b/;

const VISITOR_PATHS = [
  '/',
  '/c/sourdough-basics',
  '/pricing',
  '/terms',
  '/privacy',
  '/sign-in',
  '/register',
  '/forgot-password',
];
const LEARNER_PATHS = [
  '/',
  '/courses',
  '/templates',
  '/analytics',
  '/report',
  '/challenges',
  '/review',
  '/certificate',
  '/billing',
  '/team',
  '/profile',
];
/** These exist only once the course's switches are on. */
const EXTRA_PATHS = ['/', '/tools', '/case-studies', '/roi-calculator', '/services', '/analytics'];

/** Reads the whole document, so also its title, its link previews and every label. */
async function expectNoAi(page: Page) {
  await expect(page.locator('main').getByRole('heading').first()).toBeVisible();
  await expect(page.locator('.animate-pulse, .ant-skeleton, .ant-spin-spinning')).toHaveCount(0);
  const html = (await page.content()).replace(
    / (src|href|id|class)="[^"]*"|<style.*?<\/style>/gs,
    '',
  );
  expect.soft(/.{0,80}\bAI\b.{0,80}/.exec(html)?.[0], page.url()).toBeUndefined();
}

async function visit(page: Page, paths: string[]) {
  const notFound = page.getByText(/There is nothing at this address|has no page at this address/);
  for (const path of paths) {
    // The app keeps a screen until the next is ready. One that is known in between tells them apart.
    await changeAddress(page, path.startsWith('/admin') ? '/admin/nowhere' : '/nowhere');
    await notFound.waitFor();
    await changeAddress(page, path);
    await expect(notFound, path).toBeHidden();
    await expectNoAi(page);

    for (const name of await page.getByRole('tab', { selected: false }).allInnerTexts()) {
      const tab = page.getByRole('tab', { name, exact: true }).first();
      await tab.click();
      await expect(tab).toHaveAttribute('aria-selected', 'true');
      await expectNoAi(page);
    }
  }
}

test('an academy for bakers says "AI" nowhere', async ({ page, browser, newAcademy: academy }) => {
  test.setTimeout(180_000);
  const send = (method: string, path: string, data: object) =>
    page.request.fetch(path, { method, data, failOnStatusCode: true });

  await startEmpty(page, academy);
  await expect(page).toHaveTitle(/Crumb School$/);
  await link(page, 'Home').click();
  await expect(page.getByText('Add the modules of your first course')).toBeVisible();

  const created = await send('POST', '/api/admin/modules', { ...SMALL_MODULE, title: 'Starters' });
  const module = (await created.json()) as Module;
  await send('PUT', '/api/admin/offer', { price: 40 });
  await send('PUT', '/api/admin/courses/main', { status: 'published' });

  const baker = await (await browser.newContext({ baseURL: academy.url })).newPage();
  await baker.goto('/');
  await visit(baker, VISITOR_PATHS);
  const data = { email: 'ben@example.com', password: PASSWORD, firstName: 'Ben' };
  await baker.request.post('/api/auth/register', { data, failOnStatusCode: true });
  await baker.goto('/pricing');
  await button(baker, 'Continue to payment').click();
  await expectNoAi(baker);
  await button(baker, /^Pay /).click();
  await academy.awaitMail(data.email, /receipt/i);
  await expectNoAi(baker);

  await completeModule(baker.request, module);
  await academy.awaitMail(data.email, /certificate|congratulations/i);
  await baker.goto('/certificate');
  await expect(baker.getByText('Sourdough Basics').first()).toBeVisible();
  await visit(baker, [...LEARNER_PATHS, `/module/${module.id}`]);

  const menu = page.getByRole('navigation', { name: 'Back office' }).getByRole('link');
  const paths = await menu.evaluateAll((links) =>
    links.map((each) => each.getAttribute('href') ?? ''),
  );
  await page.reload();
  await expect(heading(page, 'Home')).toBeVisible();
  await visit(page, [...paths, '/admin/courses/main', '/admin/modules/new']);

  const extras = { tools: true, calculators: true, caseStudies: true, services: true };
  await send('PUT', '/api/admin/courses/main', { extras });
  await baker.goto('/');
  await visit(baker, EXTRA_PATHS);
  await baker.context().close();

  const manifest = await (await page.request.get('/manifest.webmanifest')).text();
  const mail = academy.mail().map(({ headers, text }) => headers + text.replace(/http\S+/g, ''));
  for (const text of [manifest, ...mail]) expect(text).not.toMatch(AI);
  expect(academy.output().replace(/token=\S+/, '')).not.toMatch(AI);
});
