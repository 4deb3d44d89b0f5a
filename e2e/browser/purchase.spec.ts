import type { Billing, Module, User } from '@academy/contracts';
import type { Page } from '@playwright/test';
import { answerOnboarding } from './support/onboarding';
import {
  answerKey,
  button,
  finishQuiz,
  heading,
  link,
  read,
  region,
  shippedModule,
  signIn,
  startQuiz,
  submitForm,
  toast,
} from './support/steps';
import { expect, learnerTest, newAddress, test } from './support/test';

const BUY = 'Continue to payment';
const PASSWORD = 'a long password';

const hasAccess = async (page: Page) =>
  (await read<User>(page.request, '/api/auth/user')).hasAccess;
const readOrders = async (page: Page) => (await read<Billing>(page.request, '/api/billing')).orders;

/** By tapping, from the dashboard: a reload would hide a lock that the page still remembers. */
async function expectToStudy(page: Page, module: Module) {
  await expect(heading(page, /^Welcome.*Ana$/)).toBeVisible();
  await link(page.getByRole('navigation', { name: 'Main' }), 'Courses').click();
  await page.getByRole('article', { name: module.title }).click();
  await expect(
    page.getByRole('article', { name: module.content.sections[0]?.title }),
  ).toBeVisible();
  await expect(button(page, 'Mark Complete')).toBeVisible();
}

async function payAsVisitor(page: Page, email: string) {
  await page.goto('/pricing');
  await submitForm(page, { 'E-mail address': email }, BUY);
  await button(page, 'Pay $89').click();
  await expect(heading(page, 'Your payment has arrived')).toBeVisible();
}

test('a visitor goes from the landing page through onboarding and checkout to a paid lesson', async ({
  page,
  admin,
}) => {
  const email = newAddress();
  await page.goto('/');
  await link(page, 'Start Your AI Journey').click();
  await answerOnboarding(page, { email });

  await expect(heading(page, 'Your AI Journey is Ready!')).toBeVisible();
  await expect(page.getByLabel('E-mail address')).toHaveValue(email);
  await button(page, BUY).click();
  await expect(region(page, 'Order Summary')).toContainText(email);
  await expect(page).toHaveURL('/checkout');
  await page.reload();
  await button(page, 'Pay $89').click();

  await expect(heading(page, 'Your payment has arrived')).toBeVisible();
  await link(page, 'Create an account').click();
  await submitForm(page, { Password: PASSWORD }, 'Create account');
  await expect(heading(page, 'Payment Successful!')).toBeVisible();
  await link(page, 'Go to Dashboard').click();

  await expectToStudy(page, await shippedModule(admin, 'locked'));
  expect(await read(page.request, '/api/onboarding')).toMatchObject({
    email,
    businessName: 'Silva Studio',
    primaryGoals: ['save_time'],
  });
});

test('a new learner goes through onboarding and checkout to a lesson that was locked', async ({
  page,
  admin,
}) => {
  const module = await shippedModule(admin, 'locked');
  await page.goto('/');
  await link(page, 'Sign In to Continue').click();
  await link(page, 'Create an account').click();
  await submitForm(
    page,
    {
      'First name': 'Ana',
      'Last name (optional)': 'Silva',
      'E-mail address': newAddress(),
      Password: PASSWORD,
    },
    'Create account',
  );
  await answerOnboarding(page);
  await expect(page).toHaveURL('/pricing');

  await page.goto(`/module/${module.id}`);
  await link(page, 'Unlock the full course').click();
  await page.getByText('Add company details to the receipt').click();
  await submitForm(
    page,
    { 'Company (optional)': 'Silva Studio', 'VAT number (optional)': 'PT123456789' },
    BUY,
  );
  await button(page, 'Pay $89').click();
  await link(page, 'Go to Dashboard').click();

  await expectToStudy(page, module);
  expect(await readOrders(page)).toMatchObject([
    { amount: 89, company: 'Silva Studio', vatNumber: 'PT123456789' },
  ]);
  await page.goto('/pricing');
  await expect(heading(page, 'You own the full course')).toBeVisible();
  await expect(heading(page, 'Buy seats for your team')).toBeVisible();
});

learnerTest(
  'a declined card opens nothing, and the same order can then be paid',
  async ({ page }) => {
    await page.goto('/pricing');
    await button(page, BUY).click();

    await button(page, 'Simulate a declined card').click();
    await expect(toast(page)).toContainText('Payment Failed');
    expect(await hasAccess(page)).toBe(false);
    await button(page, 'Pay $89').click();

    await expect(heading(page, 'Payment Successful!')).toBeVisible();
    expect(await hasAccess(page)).toBe(true);
  },
);

learnerTest('buying in two tabs makes one order, which is paid once', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto('/pricing?seats=3');
    await button(tab, BUY).click();
    await expect(button(tab, 'Pay $267')).toBeVisible();
  }

  await button(page, 'Pay $267').click();
  await expect(link(page, 'Invite your team')).toBeVisible();
  await other.reload();

  await expect(heading(other, 'This order is already paid')).toBeVisible();
  expect(await readOrders(page)).toMatchObject([{ seats: 3, amount: 267 }]);
});

test('a visitor who has an account pays first and signs in afterwards', async ({
  page,
  context,
  learner,
}) => {
  await context.clearCookies();
  await payAsVisitor(page, learner.email);

  await signIn(page, learner);

  await expect(heading(page, 'Payment Successful!')).toBeVisible();
  expect(await hasAccess(page)).toBe(true);
});

test('the next person in a browser does not get the purchase, which its link still claims', async ({
  page,
  context,
  learner,
  academy,
}) => {
  const email = newAddress();
  await context.clearCookies();
  await payAsVisitor(page, email);

  await signIn(page, learner);
  await expect(heading(page, 'This order was placed with another address')).toBeVisible();
  expect(await hasAccess(page)).toBe(false);

  await page.goto((await academy.awaitMail(email, /^Claim/)).link);
  await expect(heading(page, 'The course is yours')).toBeVisible();
});

test('a customer who pays again while signed out is refunded, and told so', async ({
  page,
  context,
  learner,
}) => {
  await page.goto('/pricing');
  await button(page, BUY).click();
  await button(page, 'Pay $89').click();
  await expect(heading(page, 'Payment Successful!')).toBeVisible();
  await context.clearCookies();

  await payAsVisitor(page, learner.email);
  await signIn(page, learner);

  await expect(heading(page, 'You already have the course')).toBeVisible();
  await expect
    .poll(() => readOrders(page))
    .toMatchObject([{ status: 'refunded' }, { status: 'paid' }]);
});

test('the order form and the payment outlast Back, Forward and a reload', async ({
  page,
  admin,
}) => {
  await admin.post('/api/admin/coupons', { data: { code: 'KEPT', percentOff: 10 } });
  const typed = {
    'E-mail address': newAddress(),
    Seats: '3',
    'Company (optional)': 'Silva Studio',
  };
  await page.goto('/pricing');
  await page.getByText('Have a coupon?').click();
  await submitForm(page, { 'Coupon code': 'kept' }, 'Apply');
  await page.getByText('Add company details to the receipt').click();
  await submitForm(page, typed, BUY);
  await expect(button(page, 'Pay $240.30')).toBeVisible();

  await page.goBack();
  await page.reload();
  for (const [label, value] of Object.entries({ ...typed, 'Coupon code': 'kept' })) {
    await expect(page.getByLabel(label, { exact: true })).toHaveValue(value);
  }
  await expect(page.getByText('Coupon applied.')).toBeVisible();

  await page.goForward();
  await expect(page).toHaveURL('/checkout');
  await button(page, 'Pay $240.30').click();
  await expect(heading(page, 'Your payment has arrived')).toBeVisible();
  await page.goto('/pricing');
  await expect(page.getByLabel('E-mail address')).toHaveValue('');
});

test('the e-mailed link claims a purchase in another browser', async ({
  page,
  browser,
  academy,
  admin,
}) => {
  const email = newAddress();
  const elsewhere = await browser.newContext();
  await payAsVisitor(await elsewhere.newPage(), email);
  await elsewhere.close();

  await page.goto((await academy.awaitMail(email, /^Claim/)).link);
  await expect(heading(page, 'Claim your purchase')).toBeVisible();
  await link(page, 'Create an account').click();
  await submitForm(
    page,
    { 'First name': 'Ana', 'E-mail address': newAddress(), Password: PASSWORD },
    'Create account',
  );

  await expect(heading(page, 'The course is yours')).toBeVisible();
  await link(page, 'Go to Dashboard').click();
  await button(page, 'Skip for now').click();
  await expectToStudy(page, await shippedModule(admin, 'locked'));
});

learnerTest('a free coupon opens the course with no payment', async ({ page, admin }) => {
  await admin.post('/api/admin/coupons', { data: { code: 'GUEST', percentOff: 100, maxUses: 1 } });
  await page.goto('/pricing');
  await page.getByText('Have a coupon?').click();

  await submitForm(page, { 'Coupon code': 'ghost' }, 'Apply');
  await expect(page.getByLabel('Coupon code')).toHaveAccessibleDescription(/not a coupon/);
  await submitForm(page, { 'Coupon code': 'guest' }, 'Apply');
  await button(page, 'Get the course free').click();

  await expect(heading(page, 'Your order is complete')).toBeVisible();
  await link(page, 'Go to Dashboard').click();
  await expectToStudy(page, await shippedModule(admin, 'locked'));
});

learnerTest('the embedded form takes the payment on the pricing page', async ({ page, admin }) => {
  await page.goto('/pricing?embedded=1');
  await expect(heading(page, 'Complete Your Subscription')).toBeVisible();

  await button(page, 'Complete Subscription').click();

  await expect(toast(page)).toContainText('Payment Successful');
  await expect(toast(page)).toContainText('The full course is open. Welcome aboard!');
  await expect(page).toHaveURL('/dashboard');
  await expectToStudy(page, await shippedModule(admin, 'locked'));
});

test('the embedded form leads a visitor who has paid to an account', async ({ page }) => {
  await page.goto('/pricing?embedded=1');
  await submitForm(page, { 'E-mail address': newAddress() }, BUY);
  await expect(page.getByText('Sandbox: this is a test payment')).toBeVisible();
  await page.reload();

  await button(page, 'Complete Subscription').click();

  await expect(heading(page, 'Your payment has arrived')).toBeVisible();
});

learnerTest(
  'the preview ends with the offer, and no paid text is sent',
  async ({ page, admin }) => {
    const preview = await shippedModule(admin, 'preview');
    const locked = await shippedModule(admin, 'locked');
    const answers: string[] = [];
    await page.route('/api/{site,modules,modules/*}', async (route) => {
      const response = await route.fetch();
      answers.push(await response.text());
      await route.fulfill({ response });
    });
    await startQuiz(page, preview);
    await finishQuiz(page, answerKey(preview));
    await expect(region(page, 'What comes next')).toContainText('$89 once');

    await link(page, 'Next Module').click();
    await expect(heading(page, 'This module is part of the full course')).toBeVisible();
    await link(page, 'Unlock the full course').click();

    await expect(button(page, BUY)).toBeVisible();
    expect(answers.join()).toContain('access_required');
    for (const { content } of locked.content.sections) {
      expect(answers.join()).not.toContain(JSON.stringify(content).slice(1, 60));
    }
  },
);
