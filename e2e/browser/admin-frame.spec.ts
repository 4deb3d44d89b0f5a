import { ADMIN } from '@academy/testing/process';
import type { Page } from '@playwright/test';
import { changeAddress } from './support/navigation';
import { button, heading, link, region } from './support/steps';
import { expect, test } from './support/test';

const menu = (page: Page) => page.getByRole('navigation', { name: 'Back office' });
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });

test.beforeEach(async ({ context }) => {
  await context.request.post('/api/auth/login', { data: ADMIN, failOnStatusCode: true });
});

test('on a phone, the drawer leads to every page, and each fits the screen', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/admin');
  await expect(heading(page, 'Admin Dashboard')).toBeVisible();
  await expect(menu(page)).toBeHidden();

  await button(page, 'Menu').click();
  await expect(menu(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Menu')).toBeFocused();

  await button(page, 'Menu').click();
  await expect(menu(page)).toBeVisible();
  const labels = await menu(page).getByRole('link').allInnerTexts();
  expect(labels).toEqual(
    expect.arrayContaining(['User Management', 'Modules', 'Categories', 'Analytics']),
  );
  for (const label of labels) {
    await link(menu(page), label).click();
    await expect(menu(page)).toBeHidden();
    await expect(page).toHaveTitle(new RegExp(`^${label}`));
    await expect(page.locator('.ant-skeleton')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), label).toBe(390);
    await button(page, 'Menu').click();
    await expect(menu(page).locator('[aria-current=page]')).toHaveText(label);
  }
});

test('a bookmark from an earlier release leads to its screen', async ({ page, publish }) => {
  const { id } = await publish();
  for (const [address, screen] of [
    ['modules?edit=', dialog(page, 'Create New Module')],
    [`modules?edit=${id}`, dialog(page, 'Edit Module')],
    [`modules?preview=${id}`, dialog(page, 'Preview')],
    [`modules?history=${id}`, dialog(page, 'Version History')],
    ['resources?kind=case-studies', button(page, 'Add Case Study')],
    ['settings', heading(page, 'Launch checklist')],
  ] as const) {
    await page.goto(`/admin/${address}`);
    await expect(screen).toBeVisible();
  }
});

test("a record has an address, and the way back keeps the list's filters", async ({ page }) => {
  await page.goto('/admin/resources/tools');
  await page.getByLabel('Search Tools').fill('calculator');
  await expect(page).toHaveURL(/search=calculator/);
  const edit = button(page, /^Edit /).first();
  await edit.click();
  await expect(page).toHaveURL(/tools\/[^/]+\/edit/);
  await button(page, 'Cancel').click();
  await expect(page).toHaveURL('/admin/resources/tools?search=calculator');
  await expect(edit).toBeFocused();

  await page.goForward();
  await page.reload();
  await expect(dialog(page, 'Edit Tool')).toBeVisible();
  await page.goBack();
  await expect(dialog(page, 'Edit Tool')).toBeHidden();
  await expect(page.getByLabel('Search Tools')).toHaveValue('calculator');

  await page.goto('/admin/users?role=admin');
  await page.getByRole('table').getByRole('link').first().click();
  await expect(region(page, 'Account')).toContainText('Admin');
  await link(page, 'All users').click();
  await expect(page).toHaveURL('/admin/users?role=admin');
});

test('Back takes a question away with the form that asked it', async ({ page }) => {
  await page.goto('/admin/modules');
  await button(page, 'Add Module').click();
  await page.getByLabel('Title', { exact: true }).fill('Unsaved');
  await button(page, 'Cancel').click();
  await expect(button(page, 'Keep editing')).toBeVisible();

  await page.goBack();

  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('You have unsaved changes to “Unsaved”.')).toBeVisible();
});

test('an unknown record or page says so', async ({ page }) => {
  await page.goto('/admin/users/nobody');
  await expect(page.getByText('There is no such user')).toBeVisible();

  for (const [address, text] of [
    ['modules/nothing', 'There is no such module'],
    ['quests/challenges/nothing/edit', 'There is no such challenge'],
    ['sales/coupons/NOTHING', 'There is no such coupon'],
    ['integrations/keys/nothing', 'There is no such API key'],
    ['nowhere', 'has no page at this address'],
  ] as const) {
    await changeAddress(page, `/admin/${address}`);
    await expect(page.getByText(text)).toBeVisible();
  }
});

test('the home page says what needs attention, and is calm only if it knows', async ({ page }) => {
  const attention = region(page, 'Needs attention');
  await page.goto('/admin');
  await expect(region(page, 'The last 30 days')).toContainText('Active learners');
  await link(attention, /to do before you launch/).click();
  await expect(heading(page, 'Launch checklist')).toBeVisible();

  // Other tests leave gaps and the like in this academy.
  await page.route(
    /admin\/(launch-checklist|order-problems|stranded-teams|mentor\/gaps|webhooks)/,
    (route) => route.fulfill({ json: [], headers: { 'x-total-count': '0' } }),
  );
  await page.route('/api/admin/system', (route) => route.abort());
  await link(menu(page), 'Home').click();
  await expect(link(attention, 'Could not check the services')).toBeVisible();
  await expect(heading(page, 'Nothing needs attention')).toBeHidden();

  await page.route('/api/admin/system', (route) => route.fulfill({ json: [] }));
  await button(attention, 'Try again').click();
  await expect(heading(page, 'Nothing needs attention')).toBeVisible();

  await page.route('/api/admin/system', (route) =>
    route.fulfill({ json: [{ name: 'payments', replicas: 0, workload: null }] }),
  );
  await page.reload();
  await link(attention, 'The payments service is down').click();
  await expect(page.getByRole('row', { name: /^payments/ })).toContainText('Down');
});
