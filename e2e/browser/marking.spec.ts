import type { Module, User } from '@academy/contracts';
import type { Locator, Page } from '@playwright/test';
import { AccessibilityChecker } from './support/axe';
import { button, heading, link, read, region } from './support/steps';
import { expect, newAddress, test } from './support/test';

const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });
const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

async function choose(select: Locator, option: string | RegExp) {
  await select.click();
  const list = select.page().locator('.ant-select-dropdown:visible');
  await expect(list).toBeVisible();
  // A click can miss while the list is still sliding into place.
  await expect(async () => {
    if (await list.isVisible())
      await list.getByTitle(option, { exact: true }).first().click({ timeout: 2000 });
    await expect(list).toBeHidden({ timeout: 2000 });
  }).toPass();
}

test.use({ viewport: { width: 360, height: 800 } });

test('an instructor sets homework, returns it, and passes the second attempt', async ({
  page,
  admin,
  learner,
  publish,
  playwright,
  baseURL,
}) => {
  const checker = new AccessibilityChecker(page);
  const check = async (screen: string) => {
    expect.soft(await checker.findings(), screen).toEqual([]);
  };
  const { id } = await publish({
    moduleNumber: 99,
    content: { sections: [{ id: 'a', title: 'Costs', content: 'Count the flour.' }] },
    quiz: null,
  });
  const instructor = await read<User>(page.request, '/api/auth/user');
  await admin.put(`/api/admin/courses/main/staff/${instructor.id}`, {
    data: { role: 'instructor' },
  });

  await test.step('the instructor writes the exercise', async () => {
    await page.goto(`/admin/modules/${id}/edit`);
    await button(page, 'Add Exercise').click();
    await field(page, 'Exercise title').fill('Price a loaf');
    await field(page, 'Brief').fill('Say what you would **charge**.');
    await field(page, 'Label').fill('Price');
    await choose(field(page, 'Answer type'), 'Number');
    await field(page, 'Unit').fill('$');
    await button(page, 'More settings').click();
    await choose(field(page, 'Builds on'), /\(/);
    await button(page, 'Add Field').click();
    await field(group(page, 'Field 2'), 'Label').fill('Rivals');
    await choose(field(group(page, 'Field 2'), 'Answer type'), 'Table');
    await button(page, 'Add Criterion').click();
    await field(page, 'Criterion').fill('It covers the costs');
    await choose(field(page, 'Who marks it'), 'Staff');

    await button(page, 'Update Module').click();
    await expect(group(page, 'Field 2').getByText('Must not be empty')).toBeVisible();
    await expect(field(page, 'Earlier answer')).toBeFocused();
    await check('the exercise editor');
    await choose(field(page, 'Earlier answer'), /./);
    await field(page, 'Column 1').fill('Bakery');
    await button(page, 'Update Module').click();
    await expect(page.getByText('Module updated successfully')).toBeVisible();
  });

  const { content } = await read<Module>(admin, `/api/admin/modules/${id}`);
  const [price, rivals] = content.sections[0]?.exercise?.fields ?? [];
  expect(price?.buildsOn?.moduleId).toBeDefined();
  const ben = await playwright.request.newContext({ baseURL, failOnStatusCode: true });
  await ben.post('/api/auth/register', {
    data: { ...learner, email: newAddress(), firstName: 'Ben' },
  });
  const handIn = (amount: number) => {
    const rows = [{ [rivals?.columns?.[0]?.id ?? '']: 'Crust & Co' }];
    const answers = { [price?.id ?? '']: amount, [rivals?.id ?? '']: rows };
    return ben.put(`/api/modules/${id}/sections/a/work`, { data: { answers, submit: true } });
  };

  await test.step('they return the first attempt, over a lost connection and a reload', async () => {
    await handIn(2);
    await page.goto('/admin');
    await link(page, /1 submission to mark/).click();
    await expect(link(page, 'Ben: Price a loaf')).toBeVisible();
    await check('the queue');
    await link(page, 'Ben: Price a loaf').click();
    await expect(region(page, 'Answers')).toContainText(/\$2.*Crust & Co/);

    await field(page, 'It covers the costs').fill('The flour alone costs that.');
    await page.context().setOffline(true);
    await button(page, 'Return').click();
    await expect(page.getByText(/We cannot reach the academy/)).toBeVisible();
    await page.context().setOffline(false);
    await page.reload();
    await button(page, 'Return').dblclick();
    await expect(page.getByText(/Nothing is waiting/)).toBeVisible();
  });

  await test.step('they pass the second', async () => {
    await handIn(4.5);
    await page.goBack();
    await expect(region(page, 'Earlier feedback')).toContainText('The flour alone costs that.');
    await expect(region(page, 'Answers')).toContainText('$4.50');
    await check('a submission');
    await button(page, 'Pass').click();
    await expect(heading(page, 'Marking')).toBeVisible();
    expect(await read(ben, `/api/modules/${id}/sections/a/work`)).toMatchObject({
      status: 'passed',
    });
  });
  await ben.dispose();
});
