import { ADMIN } from '@academy/testing/process';
import { createWorkbook } from '@academy/testing/workbook';
import { button, link } from './support/steps';
import { expect, newAddress, test } from './support/test';

test('an admin mends a list of learners and imports it, and one of them gets in', async ({
  page,
  academy,
}) => {
  const zoe = newAddress();
  const ben = newAddress();
  const dialog = page.getByRole('dialog', { name: 'Import learners' });
  const choose = (second: string) =>
    dialog.locator('input[type=file]').setInputFiles({
      name: 'staff.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(`Name;E-mail\r\nZoë Muñoz;${zoe}\r\nBen;${second}\r\n`, 'latin1'),
    });

  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto('/admin/users');
  await button(page, 'Import learners').click();

  await test.step('the example is a file that it takes', async () => {
    const saving = page.waitForEvent('download');
    await link(dialog, 'Download an example').click();
    await dialog.locator('input[type=file]').setInputFiles(await (await saving).path());
    await expect(button(dialog, 'Import 2 learners')).toBeEnabled();
  });

  await choose('ben at example.com');
  await expect(dialog.getByRole('alert')).toContainText('Line 3: "ben at example.com" is not');
  await expect(button(dialog, 'Import')).toBeDisabled();

  await choose(ben);
  await dialog.getByLabel('Give access').check();
  await expect(dialog.getByRole('status')).toHaveText('2 new accounts. Access for 2.');
  await button(dialog, 'Import 2 learners').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('row').filter({ hasText: zoe })).toContainText('Zoë Muñoz');

  await page.context().clearCookies();
  await page.goto((await academy.awaitMail(zoe, /^Your account/)).link);
  await page.getByLabel('New password', { exact: true }).fill('a long password');
  await page.keyboard.press('Enter');
  await expect
    .poll(async (): Promise<unknown> => (await page.request.get('/api/auth/user')).json())
    .toMatchObject({ email: zoe, hasAccess: true });
});

test('an import shows its progress, and a learner with no name gives it at first sign-in', async ({
  page,
  academy,
}) => {
  const address = newAddress();
  const dialog = page.getByRole('dialog', { name: 'Import learners' });
  const halfDone = { id: 'held', total: 2, saved: 1, created: 1, existing: 0 };
  await page.route('**/imports/learners/*', (route) => route.fulfill({ json: halfDone }));

  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto('/admin/users');
  await button(page, 'Import learners').click();
  await dialog.locator('input[type=file]').setInputFiles({
    name: 'addresses.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(`${address}\n${newAddress()}`),
  });
  await button(dialog, 'Import 2 learners').click();
  await expect(dialog.getByText('Saved 1 of 2 learners')).toBeVisible();
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '50');
  await page.unrouteAll();
  await expect(page.getByText('The import made 2 new accounts.')).toBeVisible();
  await expect(page.getByRole('row').filter({ hasText: address })).toContainText('No name yet');

  await page.context().clearCookies();
  await page.goto((await academy.awaitMail(address, /^Your account/)).link);
  await page.getByLabel('New password', { exact: true }).fill('a long password');
  await page.keyboard.press('Enter');
  await page.getByLabel('First name').fill('Ana');
  await button(page, 'Continue').click();
  await expect(link(page, 'Logout')).toBeVisible();
  expect(await (await page.request.get('/api/auth/user')).json()).toMatchObject({
    firstName: 'Ana',
    timeZone: 'Europe/Lisbon',
  });
});

test('an admin imports a workbook with unfamiliar headings, and the next one needs no matching', async ({
  page,
}) => {
  const ruta = newAddress();
  const jonas = newAddress();
  const dialog = page.getByRole('dialog', { name: 'Import learners' });
  async function choose(...row: string[]) {
    await button(page, 'Import learners').click();
    await dialog.locator('input[type=file]').setInputFiles({
      name: 'darbuotojai.xlsx',
      mimeType: 'application/octet-stream',
      buffer: await createWorkbook([
        ['Darbuotojai'],
        [],
        ['Pavardė', 'Vardas', 'Skyrius', 'Paštas'],
        row,
      ]),
    });
  }
  async function match(column: string, field: string) {
    await dialog.getByLabel(column).click();
    await page.getByRole('option', { name: field, exact: true }).last().click();
    await expect(page.getByRole('listbox')).toBeHidden();
  }

  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto('/admin/users');
  await choose('Žukauskaitė', 'Rūta', 'Pardavimai', ruta);
  await expect(dialog.getByRole('alert')).toContainText('Match the columns');
  await match('Vardas', 'First name');
  await match('Pavardė', 'Last name');
  await expect(dialog.getByText('Not used: Skyrius.')).toBeVisible();
  await expect(dialog.getByRole('row').last().getByRole('cell')).toContainText([
    'Rūta',
    'Žukauskaitė',
    ruta,
  ]);
  await button(dialog, 'Import 1 learner').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('row').filter({ hasText: ruta })).toContainText('Rūta Žukauskaitė');

  await choose('Petraitis', 'Jonas', 'Gamyba', jonas);
  await expect(dialog.getByText('matched as they were last time')).toBeVisible();
  await expect(dialog.getByRole('row').last().getByRole('cell')).toContainText([
    'Jonas',
    'Petraitis',
    jonas,
  ]);
});
