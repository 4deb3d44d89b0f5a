import { ADMIN } from '@academy/testing/process';
import { expect, learnerTest as test } from './support/test';

test('an admin reads the reports, the trail and the state of the services', async ({
  page,
  context,
  publish,
}) => {
  const { id: moduleId, title, content } = await publish({ title: 'Reported on' });
  const post = (path: string, data?: object) =>
    context.request.post(`/api/${path}`, { data, failOnStatusCode: true });
  await post('progress', { moduleId, sectionsCompleted: [0] });
  await post('ai-mentor/chat', { message: 'How do I register a trademark?' });
  await post('auth/login', ADMIN);
  await expect
    .poll(async () => (await context.request.get('/api/admin/analytics')).text())
    .toContain(moduleId);

  await page.goto('/admin/analytics');
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  await expect(region('Course')).toContainText(/Total Modules\d+Average Duration\d+ min/);
  const funnel = page.getByRole('list', { name: 'Funnel' });
  await expect(funnel).toContainText('Signed up');

  // The last period's reports stay, dimmed, until those of the next one arrive.
  let letThrough;
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/api/admin/analytics?days=7', async (route) => {
    await isLetThrough;
    await route.continue();
  });
  await page.getByText('7 days').click();
  await expect(page).toHaveURL(/days=7/);
  const dimmed = page.locator('[aria-busy=true]', { has: funnel });
  await expect(dimmed).toBeVisible();
  letThrough();
  await expect(dimmed).toBeHidden();
  await expect(funnel).toContainText('Signed up');

  await page.getByRole('combobox', { name: 'Module' }).fill(title);
  await page.getByTitle(title).last().click();
  await expect(region('Drop-off by section')).toContainText(
    `${content.sections[0]?.title} 1 (100%)`,
  );

  const gap = page.getByRole('button', { name: /Dismiss: .*trademark/ });
  await gap.click();
  await page.getByRole('button', { name: 'Dismiss', exact: true }).click();
  await expect(gap).toBeHidden();

  await page.getByRole('link', { name: 'Audit Trail' }).click();
  await page.getByRole('searchbox').fill(moduleId);
  await page.getByRole('searchbox').press('Enter');
  await expect(page.getByText('1 to 1 of 1')).toBeVisible();
  await expect(page.getByRole('row', { name: /Created a module/ })).toContainText(title);

  await page.getByRole('link', { name: 'System' }).click();
  await expect(page.getByRole('row', { name: /^progress/ })).toContainText('Healthy');
  await expect(page.getByText('Daily backups are off')).toBeVisible();
  await page.route('**/api/admin/system', (route) =>
    route.fulfill({ json: [{ name: 'progress', replicas: 0, workload: null }] }),
  );
  await expect(page.getByRole('row', { name: /^progress/ })).toContainText('Down');
});
