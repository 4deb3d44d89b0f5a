import { ADMIN } from '@academy/testing/process';
import { zipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { button } from './support/steps';
import { expect, test } from './support/test';

const PICTURE = readFileSync('services/catalogue/content/modules/prompting/better-prompt.jpg');
const MODULE = 'title: Talk\npreview: yes\nsections: [{ id: a, title: A }]\n';

test('an admin mends an archive, sends it once over a failing line, and sees its picture', async ({
  page,
  admin,
}) => {
  const dialog = page.getByRole('dialog', { name: 'Import course' });
  const choose = (files: Record<string, Buffer>) =>
    dialog.locator('input[type=file]').setInputFiles({
      name: 'talk.zip',
      mimeType: 'application/zip',
      buffer: Buffer.from(zipSync({ talk: files }, { level: 0 })),
    });
  const lesson = Buffer.from('Le café est déjà prêt.\n\n![Chart](chart.jpg)', 'latin1');

  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto('/admin/modules');
  await button(page, 'Import course').click();

  await choose({ 'module.yaml': Buffer.from(`${MODULE}difficulty: Easy`), 'a.md': lesson });
  await expect(dialog).toContainText('talk/a.md, line 3: chart.jpg');
  await expect(dialog).toContainText('talk/module.yaml, line 4: difficulty');
  await expect(button(dialog, 'Import')).toBeDisabled();

  let isCut = true;
  const parts: string[] = [];
  await page.route('**/api/admin/imports/archives**', (route) => {
    const request = route.request();
    if (request.method() === 'PUT' && isCut) return route.abort();
    if (request.headers()['content-type']) parts.push(request.method());
    return route.continue();
  });
  await choose({
    'module.yaml': Buffer.from(MODULE),
    'a.md': lesson,
    'chart.jpg': PICTURE,
    'notes.bin': randomBytes(5 * 1024 * 1024),
  });
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /^7\d$/);
  isCut = false;

  await expect(dialog.getByRole('alert')).toContainText('talk/notes.bin: Nothing in the course');
  await dialog.getByLabel('Encoding').click();
  await page.getByRole('option', { name: 'Cyrillic (Windows-1251)' }).click();
  await expect(dialog).toContainText('talk/a.md was read as windows-1251.');
  await expect(dialog).toContainText('cafй');
  await dialog.getByLabel('Encoding').click();
  await page.getByRole('option', { name: 'Western European (Windows-1252)' }).click();
  await expect(dialog).toContainText('café');

  await button(dialog, 'Apply 1 change').dblclick();
  await expect(dialog).toBeHidden();
  expect(parts).toEqual(['POST', 'PUT']);

  await page.request.post('/api/onboarding/skip');
  await page.goto('/module/talk');
  await expect(page.getByText('Le café est déjà prêt.')).toBeVisible();
  await page.getByRole('img', { name: 'Chart' }).scrollIntoViewIfNeeded();
  await expect(page.getByRole('img', { name: 'Chart' })).not.toHaveJSProperty('naturalWidth', 0);
  await admin.delete('/api/admin/modules/talk');
});
