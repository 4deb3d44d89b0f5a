import type { ListedQuest, Order, User } from '@academy/contracts';
import { ADMIN } from '@academy/testing/process';
import { buy } from './support/members';
import { button, link, read, region, submitForm } from './support/steps';
import { expect, newAddress, test } from './support/test';

test.beforeEach(async ({ context }) => {
  await context.request.post('/api/auth/login', { data: ADMIN, failOnStatusCode: true });
});

test('an admin refunds a part once, then the rest, which ends access', async ({
  page,
  request: buyer,
  admin,
}) => {
  const email = newAddress();
  await buyer.post('/api/auth/register', {
    data: { email, password: 'a long password', firstName: 'Ana' },
  });
  const { orderId } = await buy(buyer);
  const hasAccess = async () => (await read<User>(buyer, '/api/auth/user')).hasAccess;
  const dialog = page.getByRole('dialog');

  await page.goto('/admin/sales');
  await page.getByRole('searchbox', { name: 'Search' }).fill(email);
  const searched = page.waitForResponse(/orders\?search=/);
  await page.keyboard.press('Enter');
  await searched;
  await expect(page.getByText('1 to 1 of 1')).toBeVisible();
  await link(page, /^SANDBOX-/).click();
  await expect(region(page, 'Seats')).toContainText(email);

  await button(page, 'Refund').click();
  await dialog.getByLabel('A part').check();
  await dialog.getByLabel('Amount').fill('100');
  await expect(dialog).toContainText('Must be at most $89');
  await dialog.getByLabel('Amount').fill('19,50');
  await expect(dialog).toContainText('Access stays');
  await button(dialog, 'Refund $19.50').dblclick();
  await expect(dialog).toBeHidden();
  await expect(region(page, 'History')).toContainText('$19.50 refunded');
  expect((await read<Order>(admin, `/api/admin/orders/${orderId}`)).refunded).toBe(19.5);
  expect(await hasAccess()).toBe(true);

  await button(page, 'Refund').click();
  await expect(dialog).toContainText('loses access to the course');
  await button(dialog, 'Refund $69.50').click();
  await expect(region(page, 'Seats')).toContainText('gives no access');
  await expect.poll(hasAccess).toBe(false);

  await link(page, 'All orders').click();
  await expect(page.getByRole('row', { name: /^SANDBOX-/ })).toContainText('Refunded');
  await expect(link(page, 'Export CSV')).toHaveAttribute('href', /orders\.csv\?search=learner/);
});

test('a coupon takes 7,5 as 7.5%, and asks about 0,5', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await page.goto('/admin/sales/coupons');
  await button(page, 'Add Coupon').click();
  await dialog.getByLabel('Most uses').fill('2,5');
  await submitForm(page, { Code: 'COMMA', 'Percent off': '0,5' }, 'Save');
  await expect(dialog).toContainText('Do you mean 0.5% or 50%?');
  await expect(dialog).toContainText('Must be a whole number');

  await dialog.getByLabel('Most uses').clear();
  await dialog.getByLabel('Percent off').fill('7,5');
  await expect(dialog).toContainText('Read as 7.5%');
  await button(dialog, 'Save').click();
  await expect(page.getByRole('row', { name: /^COMMA/ })).toContainText('7.5% off');
});

test('a new quest reaches an open page, and leaves it when it is retired', async ({
  page,
  context,
  admin,
}) => {
  const arena = await context.newPage();
  const listening = arena.waitForResponse('/api/live');
  await arena.goto('/challenges');
  await listening;
  const card = arena.getByRole('article', { name: 'Two Modules' });

  await page.goto('/admin/quests');
  await button(page, 'Add Quest').click();
  await page.getByLabel('What counts').click();
  await page.getByRole('option', { name: 'Modules completed' }).click();
  await submitForm(page, { Title: 'Two Modules', 'How many': '999' }, 'Save');
  await expect(page.getByRole('dialog')).toContainText('all that the published course has');
  await submitForm(page, { 'How many': '2' }, 'Save');
  await expect(card).toContainText('Complete 2 modules.');

  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Edit Two Modules').click();
  await expect(page.getByRole('dialog', { name: 'Edit Quest' })).toBeVisible();
  const quests = await read<ListedQuest[]>(admin, '/api/admin/quests');
  const quest = quests.find(({ title }) => title === 'Two Modules');
  await admin.put(`/api/admin/quests/${quest?.id}`, { data: { ...quest, targetValue: 3 } });
  await expect(card).toContainText('Complete 3 modules.');
  await button(page, 'Save').click();
  await button(page, 'Overwrite theirs').click();
  await expect(card).toContainText('Complete 2 modules.');

  await button(page, 'Retire Two Modules').click();
  await button(page.getByRole('dialog'), 'Retire').click();
  await expect(card).toBeHidden();
});
