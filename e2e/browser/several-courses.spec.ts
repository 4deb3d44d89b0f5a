import type { Page } from '@playwright/test';
import { AccessibilityChecker } from './support/axe';
import { PASSWORD, startEmpty, test } from './support/empty-academy';
import { button, heading, link, region, submitForm } from './support/steps';
import { expect } from './support/test';

const BREAD = 'Sourdough Basics';
const CAKES = 'Celebration Cakes';
const BUNDLE = 'The Whole Bakery';
const INSTRUCTOR = 'ines@example.com';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const dialog = (page: Page) => page.getByRole('dialog');
const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const backOfficeMenu = (page: Page) => page.getByRole('navigation', { name: 'Back office' });
const openTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();

/** Gives a function that checks the page's accessibility, and leaves its size as it was. */
function checkerOf(page: Page) {
  const checker = new AccessibilityChecker(page);
  const viewport = page.viewportSize() ?? { width: 1280, height: 800 };
  return async (screen: string) => {
    expect.soft(await checker.findings(), screen).toEqual([]);
    await page.setViewportSize(viewport);
  };
}

/** Waits for the heading, because the app keeps a screen until the next is ready. */
async function openBackOfficePage(page: Page, name: string) {
  await link(backOfficeMenu(page), name).click();
  await expect(heading(page, name).first()).toBeVisible();
}

async function openCourse(page: Page, title: string) {
  await openBackOfficePage(page, 'Courses');
  await link(page, title).click();
  await expect(heading(page, title)).toBeVisible();
}

async function writeModule(page: Page, course: string, title: string) {
  await openCourse(page, course);
  await openTab(page, 'Modules');
  await link(page, 'Add, edit and order the modules').click();
  await page.getByText('Add Module').first().click();
  await field(page, 'Content').fill(`All about **${title}**.`);
  await field(page, 'Title').fill(title);
  await field(page, 'Status').click();
  await page.getByTitle('Published').click();
  await button(page, 'Create Module').click();
  await expect(page.getByRole('row', { name: new RegExp(title) })).toBeVisible();
}

async function publish(page: Page, course: string) {
  await openCourse(page, course);
  await button(page, 'Publish').click();
  await button(dialog(page), 'Publish').click();
  await expect(button(page, 'Archive')).toBeVisible();
}

test('an operator sells two courses and a bundle, and a learner finishes one', async ({
  page: operator,
  browser,
  newAcademy: academy,
}) => {
  const openBrowser = async (width: number) =>
    (
      await browser.newContext({ baseURL: academy.url, viewport: { width, height: 800 } })
    ).newPage();
  const [instructor, learner] = [await openBrowser(1280), await openBrowser(390)];
  const [checkOperator, checkLearner] = [checkerOf(operator), checkerOf(learner)];

  await test.step('the operator writes and prices the first course', async () => {
    await startEmpty(operator, academy);
    await writeModule(operator, BREAD, 'Starters');
    await openCourse(operator, BREAD);
    await openTab(operator, 'Price');
    await operator.getByRole('textbox', { name: 'Price' }).fill('39,5');
    await button(operator, 'Save').click();
    await expect(operator.getByText('Saved', { exact: true })).toBeVisible();
    await checkOperator('Price');
    await publish(operator, BREAD);
  });

  await test.step('the operator adds a second, with an instructor', async () => {
    await openBackOfficePage(operator, 'Courses');
    await operator.getByText('Add Course').click();
    await field(operator, 'Title').fill(CAKES);
    await operator.getByRole('textbox', { name: /^Price/ }).fill('60');
    await button(operator, 'Create draft').dblclick();
    await expect(heading(operator, CAKES)).toBeVisible();

    await openTab(operator, 'Instructors');
    await button(operator, 'Add instructor').click();
    await submitForm(operator, { 'E-mail address': INSTRUCTOR }, 'Add');
    await expect(operator.getByText(INSTRUCTOR).first()).toBeVisible();
  });

  await test.step('the instructor writes it, and sees neither the other course nor money', async () => {
    const { text } = await academy.awaitMail(INSTRUCTOR, /^Join the staff/);
    await instructor.goto(/http\S+token=[\w-]+/.exec(text)?.[0] ?? '');
    await submitForm(instructor, { 'New password': PASSWORD }, 'Save password');
    await submitForm(instructor, { 'First name': 'Ines' }, 'Continue');
    await button(instructor, 'Account menu').click();
    await link(instructor, 'Admin Dashboard').last().click();

    await writeModule(instructor, CAKES, 'Sponges');
    await openBackOfficePage(instructor, 'Courses');
    await expect(link(instructor, CAKES)).toHaveCount(1);
    await expect(link(instructor, BREAD)).toHaveCount(0);
    await expect(link(backOfficeMenu(instructor), /Orders|Products|Staff/)).toHaveCount(0);
  });

  await test.step('the operator publishes it, and adds the bundle', async () => {
    await publish(operator, CAKES);
    await openBackOfficePage(operator, 'Products');
    await operator.getByText('Add Bundle').click();
    await field(operator, 'Name').fill(BUNDLE);
    await dialog(operator).getByRole('combobox', { name: 'Courses' }).click();
    for (const title of [BREAD, CAKES]) await operator.getByTitle(title).last().click();
    await operator.getByRole('textbox', { name: 'Price' }).fill('80');
    await button(operator, 'Save').click();
    await expect(operator.getByRole('row', { name: new RegExp(BUNDLE) })).toContainText('On sale');
    await expect(dialog(operator)).toBeHidden();
    await checkOperator('Products');
  });

  await test.step('a visitor buys the second course on a phone', async () => {
    await learner.goto('/');
    await expect(card(learner, BREAD)).toContainText('$39.50');
    await checkLearner('Catalogue');
    await link(learner, CAKES).click();
    await expect(heading(learner, CAKES).first()).toBeVisible();
    await checkLearner('Sales page');
    await link(learner, 'Buy for $60').first().click();
    await submitForm(learner, { 'E-mail address': 'ben@example.com' }, 'Continue to payment');
    await expect(region(learner, 'Order Summary')).toContainText(CAKES);
    await button(learner, 'Pay $60').click();
    await link(learner, 'Create an account').click();
    await submitForm(learner, { 'First name': 'Ben', Password: PASSWORD }, 'Create account');
    await link(learner, 'Go to Dashboard').click();
  });

  await test.step('they finish it, and get its certificate', async () => {
    await expect(heading(learner, /^Welcome.*Ben$/)).toBeVisible();
    await checkLearner('Dashboard');
    await link(learner, /^Start/)
      .first()
      .click();
    await expect(learner.getByText('All about Sponges.')).toBeVisible();
    await button(learner, 'Mark Complete').click();

    const { text } = await academy.awaitMail('ben@example.com', /certificate|congratulations/i);
    await learner.goto(/http\S+\/certificate\S*/.exec(text)?.[0] ?? '');
    await expect(learner.getByRole('main')).toContainText(CAKES);
    await expect(learner.getByRole('main')).toContainText('Ben');
    await checkLearner('Certificate');
  });

  await test.step('they are told what they have of the bundle, and buy it', async () => {
    await learner.goto('/catalogue');
    await link(learner, 'See the bundle').click();
    await expect(learner.getByText(`You already have ${CAKES}.`)).toBeVisible();
    await expect(learner.getByText('costs $39.50 without the bundle')).toBeVisible();
    await checkLearner('Bundle');
    await button(learner, 'Continue to payment').click();
    await button(learner, 'Pay $80').click();
    await expect(heading(learner, 'Payment Successful!')).toBeVisible();

    await learner.goto('/my-courses');
    await expect(link(card(learner, CAKES), 'Certificate')).toBeVisible();
    await expect(link(card(learner, BREAD), 'Start')).toBeVisible();
    await expect(link(card(learner, BREAD), 'Certificate')).toHaveCount(0);
    await checkLearner('My courses');
  });

  await test.step('the instructor sees the learner, and the operator both orders', async () => {
    await openBackOfficePage(instructor, 'Learners');
    await expect(instructor.getByRole('row', { name: /ben@example.com/ })).toContainText('1 of 1');
    await openBackOfficePage(operator, 'Orders');
    await expect(operator.getByRole('row', { name: new RegExp(CAKES) })).toContainText('$60');
    await expect(operator.getByRole('row', { name: new RegExp(BUNDLE) })).toContainText('$80');
  });

  await Promise.all([instructor, learner].map((page) => page.context().close()));
});
