import type {
  Assessment,
  CaseStudySummary,
  Certificate,
  Module,
  Tool,
  User,
} from '@academy/contracts';
import { FakeReceiver } from '@academy/testing/fake-receiver';
import { ADMIN } from '@academy/testing/process';
import type { Page } from '@playwright/test';
import { AccessibilityChecker } from './support/axe';
import { buy } from './support/members';
import { changeAddress } from './support/navigation';
import {
  button,
  finishQuiz,
  heading,
  read,
  shippedModule,
  startQuiz,
  wrongAnswers,
} from './support/steps';
import { completeModule } from './support/study';
import { expect, learnerTest, newAddress, test } from './support/test';

test.use({ viewport: { width: 390, height: 800 } });
test.describe.configure({ mode: 'parallel', timeout: 400_000 });

/** Each step ends by checking what is on show. A finding fails the test, but does not stop it. */
function walk(page: Page) {
  const inspector = new AccessibilityChecker(page);

  const check = (name: string) =>
    test.step(name, async () => {
      expect.soft(await inspector.findings(), name).toEqual([]);
      // Or it is not the screen that was meant.
      await expect(heading(page, /^(404|We could not|Something went wrong)/)).toHaveCount(0);
    });

  /** Loads the app once, and from then on moves within it. */
  async function open(path: string) {
    if (page.url() === 'about:blank') {
      await inspector.prepare();
      await page.goto(path);
      return;
    }
    // The app keeps a screen until the next is ready. One that is known in between tells them apart.
    const notFound = page.getByText(/There is nothing at this address|has no page at this address/);
    await changeAddress(page, path.startsWith('/admin/') ? '/admin/nowhere' : '/nowhere');
    await notFound.waitFor();
    await inspector.prepare();
    await changeAddress(page, path);
    await notFound.waitFor({ state: 'hidden' });
  }

  return {
    inspector,
    check,
    open,
    visit: async (...paths: string[]) => {
      for (const path of paths) {
        await open(path);
        await check(path);
      }
    },
    /** Opens each of the tabs that are closed, in the last list of them. */
    openTabs: async () => {
      const list = page.getByRole('tablist').last();
      await expect(list.getByRole('tab').nth(1)).toBeVisible();
      for (const name of await list.getByRole('tab', { selected: false }).allInnerTexts()) {
        await list.getByRole('tab', { name, exact: true }).click();
        await expect(list.getByRole('tab', { selected: true })).toHaveText(name);
        await check(name);
      }
    },
    openDialogs: async (...names: (string | RegExp)[]) => {
      for (const name of names) {
        await button(page, name).first().click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await check(String(name));
        await button(page.getByRole('dialog'), 'Close').click();
        await expect(page.getByRole('dialog')).toBeHidden();
      }
    },
  };
}

test('a fault is found, even one that shows only on a phone in the dark', async ({ page }) => {
  const { inspector } = walk(page);
  await page.setContent(`<!doctype html><html lang="en"><title>Faint</title><h1>Faint</h1>
    <style>@media (width < 400px) and (prefers-color-scheme: dark) { h1 { color: #eee } }</style>`);

  expect(await inspector.findings()).toEqual([
    expect.stringMatching(/^390 px, dark: color-contrast/),
  ]);
});

test("axe finds nothing serious on a visitor's screens", async ({ page }) => {
  const { inspector, check, visit } = walk(page);
  await page.goto('/nowhere');
  expect.soft(await inspector.findings()).toEqual([]);
  await visit('/c/ai-business-growth-mastery');
  await visit('/', '/services', '/terms', '/privacy', '/tools', '/onboarding', '/sign-in');
  await visit(
    '/sign-in/second-step',
    '/forgot-password',
    '/reset-password',
    '/unsubscribe',
    '/setup',
    '/claim',
    '/register',
  );
  await button(page, 'Create account').click();
  await expect(page.getByLabel('First name')).toHaveAttribute('aria-invalid', 'true');
  await check('a refused form');

  await visit('/pricing');
  await page.getByLabel('E-mail address').fill(newAddress());
  await button(page, 'Continue to payment').click();
  await button(page, 'Simulate a declined card').click();
  await check('checkout');
});

learnerTest("axe finds nothing serious on a new learner's screens", async ({ page, admin }) => {
  const { check, open, visit, openTabs, openDialogs } = walk(page);
  const preview = await shippedModule(admin, 'preview');
  const locked = await shippedModule(admin, 'locked');
  const study = await read<CaseStudySummary>(page.request, '/api/featured-case-study');
  const tools = await read<Tool[]>(page.request, '/api/ai-tools');

  await visit('/', '/courses', `/module/${locked.id}`, '/tools', '/templates', '/case-studies');
  await visit('/notes');
  await visit(
    `/case-studies/${study.id}`,
    '/skill-assessment',
    '/pricing?embedded=1',
    '/certificate',
  );
  await visit('/join', '/verify-email', '/admin', '/challenges');
  await openTabs();
  for (const { url } of tools.filter(({ isExternal }) => !isExternal)) {
    await open(url);
    await button(page, 'Try an example').click();
    await expect(heading(page, 'Result')).toBeVisible();
    await check(url);
  }

  await open('/profile');
  await openDialogs('Delete my account');
  await button(page, 'Account menu').click();
  await check('the profile, and the account menu');
  await button(page, 'Search').click();
  await page.getByRole('combobox', { name: /search/i }).fill('prompt');
  await expect(page.getByRole('listbox')).toBeVisible();
  await check('search');

  await startQuiz(page, preview);
  await check('a lesson, and its running quiz');
  await finishQuiz(page, wrongAnswers(preview));
  await expect(heading(page, 'Quiz Complete')).toBeVisible();
  await check('a failed quiz');
  await button(page, 'AI Mentor').click();
  await page.getByLabel('Your question').fill('Why does AI make things up?');
  await button(page, 'Send').click();
  await expect(button(page, 'Helpful')).toBeVisible();
  await check('the mentor');
});

learnerTest("axe finds nothing serious on a graduate's screens", async ({ page, admin }) => {
  const { visit, openTabs, openDialogs } = walk(page);
  const post = (path: string, data: object) =>
    page.request.post(path, { data, failOnStatusCode: true });
  const { orderId, paymentIntentId } = await buy(page.request, { seats: 3 });
  const modules = await Promise.all(
    (await read<Module[]>(admin, '/api/modules')).map(({ id }) =>
      read<Module>(admin, `/api/admin/modules/${id}`),
    ),
  );
  await Promise.all(
    modules.map((module) =>
      completeModule(page.request, module, [module.quiz?.questions[0]?.id ?? '']),
    ),
  );
  const { questions } = await read<Assessment>(page.request, '/api/skill-assessment');
  await post('/api/skill-assessment', {
    answers: Object.fromEntries(questions.map(({ id }) => [id, 0])),
  });
  await post('/api/business-impact', {
    metricType: 'revenue',
    baselineValue: 10,
    currentValue: 12,
  });
  await post('/api/roi-calculations', {
    investmentAmount: 100,
    timeInvested: 2,
    projectedReturn: 300,
  });
  await post('/api/study-time', { moduleId: modules[0]?.id, seconds: 60 });

  await visit(
    '/',
    `/module/${modules.find(({ videoUrl }) => videoUrl)?.id}`,
    '/review',
    '/skill-assessment',
  );
  await visit(
    '/report',
    `/payment-success?payment_intent=${paymentIntentId}`,
    `/receipt/${orderId}`,
    '/analytics',
  );
  await openTabs();
  await visit('/billing');
  await openDialogs('Ask for a refund');
  await visit('/team');
  await openDialogs('Invite someone');
  const { id } = await read<Certificate>(page.request, '/api/certificate');
  await visit(`/certificate/${id}`);
});

test.describe('in the back office', () => {
  const receiver = new FakeReceiver();
  test.beforeAll(() => receiver.start());
  test.afterAll(() => receiver.stop());

  learnerTest('axe finds nothing serious', async ({ page, admin }) => {
    const { check, open, visit, openTabs, openDialogs } = walk(page);
    const module = await shippedModule(admin, 'preview');
    const learner = await read<User>(page.request, '/api/auth/user');
    const { orderId } = await buy(page.request);
    await completeModule(page.request, module);
    await page.request.post('/api/auth/login', { data: ADMIN });

    await visit('/admin');
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await check('the menu');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await visit('/admin/users');
    await openDialogs('Import learners');
    await visit(`/admin/users/${learner.id}`, '/admin/courses');
    await openDialogs('Add Course');
    await visit(
      ...['skills', 'assessment', 'onboarding'].map((part) => `/admin/courses/main/${part}`),
    );
    await visit('/admin/courses/main', '/admin/courses/main/extras', '/admin/modules');
    await openDialogs(/^Preview /, /^History of /, 'Import course');
    await open('/admin/modules/new');
    await button(page, 'Add Question').click();
    await check('the module editor');
    await visit(
      '/admin/categories',
      '/admin/analytics',
      '/admin/analytics/gaps',
      '/admin/sales/orders/unknown',
      '/admin/sales',
      `/admin/sales/orders/${orderId}`,
    );
    await openDialogs('Refund');
    await visit('/admin/sales/coupons');
    await openDialogs('Add Coupon');
    await admin.post('/api/admin/coupons', { data: { code: 'AXE', percentOff: 5 } });
    await visit('/admin/sales/coupons/AXE', '/admin/resources', '/admin/resources/case-studies');
    await openDialogs('Add Case Study');
    await visit('/admin/resources/templates', '/admin/quests');
    await openDialogs('Add Quest', 'Add Challenge');
    await visit('/admin/settings');
    await openTabs();
    await visit(
      '/admin/audit',
      '/admin/learners',
      '/admin/marking',
      '/admin/questions',
      '/admin/questions/saved/new',
      '/admin/staff',
      '/admin/staff/new',
      '/admin/system',
      '/admin/integrations/feed',
      '/admin/integrations/keys',
    );
    await openDialogs('New key');
    const key = await admin.post('/api/admin/api-keys', { data: { name: 'Axe' } });
    await visit(`/admin/integrations/keys/${(await key.json()).id}`, '/admin/integrations');
    await openDialogs('New webhook');

    const created = await admin.post('/api/admin/webhooks', { data: { url: receiver.url } });
    const { id } = (await created.json()) as { id: string };
    try {
      await visit(`/admin/integrations/webhooks/${id}`);
    } finally {
      await admin.delete(`/api/admin/webhooks/${id}`);
    }
  });
});
