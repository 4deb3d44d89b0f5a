import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { coveredParts } from './support/covered';
import { answerOnboarding } from './support/onboarding';
import {
  button,
  contents,
  finishQuiz,
  heading,
  link,
  savingNotice,
  shippedModule,
  startQuiz,
  toast,
  wrongAnswers,
} from './support/steps';
import { expect, learnerTest, newAddress, test } from './support/test';

const BUDGET_BYTES = 180_000;

async function expectToFit(page: Page, title: string | RegExp) {
  await expect(heading(page, title)).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize()?.width,
  );
  // A heading can show a frame before the page has made room for its bars.
  await expect.poll(() => coveredParts(page)).toEqual([]);
}

test.describe('on a small phone, nothing is covered or scrolls sideways', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('for a visitor', async ({ page, admin }) => {
    await page.goto('/');
    await expectToFit(page, (await shippedModule(admin, 'preview')).title);
    for (const [name, title] of [
      ['Services', 'What we do'],
      ['Terms & Conditions', 'Refunds'],
      ['Privacy Policy', 'Who sees it'],
    ] as const) {
      await link(page, name).last().tap();
      await expectToFit(page, title);
    }
    await link(page, 'Pricing').tap();
    await expectToFit(page, 'Your order');
    await link(page, 'Try the first module free').tap();
    await expectToFit(page, 'Create your account');
    await link(page, 'Sign In').tap();
    await expectToFit(page, 'Sign in');
    await link(page, 'Forgot your password?').tap();
    await expectToFit(page, 'Reset your password');
  });

  test('for a buyer', async ({ page }) => {
    await page.goto('/');
    await link(page, 'Start Journey').tap();
    await answerOnboarding(page, {
      email: newAddress(),
      atEachStep: () => expectToFit(page, /\?$|about/),
    });
    await expectToFit(page, 'Your AI Journey is Ready!');
    await button(page, 'Continue to payment').tap();
    await expectToFit(page, 'Order Summary');
    await button(page, /^Pay /).tap();
    await expectToFit(page, 'Your payment has arrived');
  });

  learnerTest('for a learner with a long streak and much XP', async ({ page }) => {
    await page.route(/\/api\/(stats|user-level)$/, async (route) => {
      const answer = (await (await route.fetch()).json()) as object;
      await route.fulfill({ json: { ...answer, currentStreak: 365, currentXp: 28_888 } });
    });
    await page.goto('/');
    await expect(link(page, /^28,888 XP/)).toBeVisible();
    await expectToFit(page, /^Welcome/);
    await page.unrouteAll({ behavior: 'wait' });
  });

  learnerTest('for a learner', async ({ page, admin }) => {
    const module = await shippedModule(admin, 'preview');
    const bottomBar = page.getByRole('navigation', { name: 'Bottom' });

    await page.goto('/');
    await expectToFit(page, 'Welcome, Ana');
    await link(bottomBar, 'Courses').tap();
    await expectToFit(page, module.title);
    await link(page, 'View Outline').first().tap();
    await expectToFit(page, 'What is inside');
    await page.goBack();
    await link(page, 'Start Module').tap();

    for (const { title } of module.content.sections) {
      await button(page, /^Sections/).tap();
      await contents(page).getByRole('link', { name: title }).tap();
      await expectToFit(page, title);
    }

    await startQuiz(page, module);
    await expectToFit(page, /^Question 1 of/);
    await finishQuiz(page, wrongAnswers(module));
    await expectToFit(page, 'Quiz Complete');
    await link(bottomBar, 'Dashboard').tap();
    await expectToFit(page, 'Welcome back, Ana');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 740 }, hasTouch: true });

  test('a button that floats over the page is found', async ({ page }) => {
    await page.setContent(`<!doctype html><p style="margin: 900px 0">Some text</p>
      <button style="position: fixed; bottom: 0; height: 100px">Help</button>`);

    expect(await coveredParts(page)).toEqual(['"Help" covers "Some text"']);
  });

  learnerTest('tips, toasts and notices cover nothing', async ({ page, context, publish }) => {
    const module = await publish();
    await page.goto('/');
    await expect(page.getByRole('group', { name: 'Tip from your mentor' })).toBeVisible();
    // A heading can show a frame before the page has made room for its bars.
    await expect.poll(() => coveredParts(page)).toEqual([]);

    await page.goto(`/module/${module.id}?section=drafts`);
    await expect(heading(page, 'Quiz Locked')).toBeVisible();
    await context.setOffline(true);
    await button(page, 'Complete Module').tap();
    // A toast stays for as long as it has the focus.
    await button(toast(page), 'Dismiss').focus();
    await expect(savingNotice(page)).toContainText('1 unsaved change');
    await expect(page.getByText('You are offline')).toBeVisible();
    await expect.poll(() => coveredParts(page)).toEqual([]);
  });
});

test.describe('scripts and styles stay within 180 kB, gzipped', () => {
  async function expectLightPage(page: Page, title: string) {
    const files = new Set<string>();
    page.on('request', (request) => {
      if (['script', 'stylesheet'].includes(request.resourceType())) files.add(request.url());
    });
    await page.goto('/');
    await expect(heading(page, title)).toBeVisible();

    let bytes = 0;
    for (const file of files) bytes += gzipSync(await (await page.request.get(file)).body()).length;
    expect(files.size).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(BUDGET_BYTES);
  }

  test('on the landing page', ({ page }) => expectLightPage(page, 'What you will learn'));
  learnerTest('on the dashboard', ({ page }) => expectLightPage(page, 'Welcome, Ana'));
});
