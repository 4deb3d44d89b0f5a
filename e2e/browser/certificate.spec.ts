import type { Certificate, Module } from '@academy/contracts';
import { buy } from './support/members';
import { heading, link, read } from './support/steps';
import { completeModule } from './support/study';
import { expect, learnerTest as test } from './support/test';

/** The orientation of each page of a PDF. */
const listPageSizes = (pdf: Buffer) =>
  [...pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(
    ([, width, height]) => (Number(width) > Number(height) ? 'landscape' : 'portrait'),
  );

test('a visitor checks a certificate, whose name only an admin can correct', async ({
  page,
  context,
  admin,
  playwright,
  baseURL,
}) => {
  await buy(page.request);
  const modules = await read<Module[]>(admin, '/api/modules');
  await Promise.all(
    modules.map(async ({ id }) =>
      completeModule(page.request, await read<Module>(admin, `/api/admin/modules/${id}`)),
    ),
  );
  const sheet = page.getByRole('article', { name: 'Certificate' });

  await page.goto('/dashboard');
  await link(page, 'View Certificate').click();
  await expect(sheet).toContainText('Ana Silva');
  const address = await sheet.getByRole('link').innerText();
  const download = page.waitForEvent('download');
  await link(page, 'Download credential').click();
  expect(await (await download).failure()).toBeNull();

  // The learner goes on through the API, and leaves the browser to a visitor.
  const storageState = await context.storageState();
  const owner = await playwright.request.newContext({
    baseURL,
    storageState,
    failOnStatusCode: true,
  });
  await page.goto('about:blank');
  await context.clearCookies();

  await page.goto(address);
  await expect(link(page, 'Sign In')).toBeVisible();
  await expect(page.getByText(/^Verified/)).toBeVisible();
  await expect(sheet).toContainText('Ana Silva');
  await expect(link(page, 'Download credential')).toHaveCount(0);

  const name = { firstName: 'Ėglė 王小明 محمد', lastName: 'Wolfeschlegelstein'.repeat(5) };
  await owner.patch('/api/profile', { data: name });
  await page.reload();
  await expect(sheet).toContainText('Ana Silva');
  const { id, url } = await read<Certificate>(owner, '/api/certificate');
  expect(url).toBe(address);

  const corrected = `${name.firstName} ${name.lastName}`;
  await admin.patch(`/api/admin/certificates/${id}`, { data: { name: corrected } });
  await page.reload();
  await expect(sheet).toContainText(corrected);
  for (const format of ['A4', 'Letter']) {
    expect(listPageSizes(await page.pdf({ format, preferCSSPageSize: true }))).toEqual([
      'landscape',
    ]);
  }

  await admin.put(`/api/admin/certificates/${id}/revocation`);
  await page.reload();
  await page.emulateMedia({ media: 'print' });
  await expect(heading(sheet, 'Revoked Certificate')).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await owner.dispose();
});
