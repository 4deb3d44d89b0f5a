import type { SavedAnswer, User } from '@academy/contracts';
import { AccessibilityChecker } from './support/axe';
import { button, link, read } from './support/steps';
import { expect, learnerTest as test } from './support/test';

const QUESTION = 'Any recipe for qwzxv?';

test.use({ viewport: { width: 360, height: 800 } });

test('a question goes to the instructor, whose answer comes back and is saved', async ({
  page,
  admin,
}) => {
  const checker = new AccessibilityChecker(page);
  const chat = page.getByRole('dialog', { name: 'AI Mentor' });
  // One person plays both parts, which saves a second browser.
  const { id } = await read<User>(page.request, '/api/auth/user');
  await admin.put(`/api/admin/courses/main/staff/${id}`, { data: { role: 'instructor' } });

  await page.goto('/tools#mentor');
  await chat.getByLabel('Your question').fill(QUESTION);
  await page.keyboard.press('Enter');
  await button(chat, 'Ask the instructor').dblclick();
  await expect(chat.getByText('Sent to the instructor.')).toBeVisible();

  await page.goto('/admin');
  await link(page, /1 question to answer/).click();
  await link(page, QUESTION).click();
  await page.getByLabel('Your answer').fill('Hi Ana, use **rye**.');
  await button(page, 'Send to the learner').dblclick();
  await button(page, 'Save for the mentor').click();
  const dialog = page.getByRole('dialog', { name: 'Add Saved Answer' });
  await expect(dialog.getByLabel('Answer', { exact: true })).toHaveValue('Use **rye**.');
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  expect(await checker.findings()).toEqual([]);

  const saved = await read<SavedAnswer[]>(admin, '/api/admin/mentor/saved-answers');
  expect(saved).toMatchObject([{ question: QUESTION, answer: 'Use **rye**.' }]);
  // The worker's academy goes on to other tests of the mentor.
  await admin.delete(`/api/admin/mentor/saved-answers/${saved[0]?.id}`);

  await page.goto('/tools');
  await expect(button(page, 'AI Mentor')).toHaveAttribute('title', 'The instructor has replied');
  await button(page, 'AI Mentor').click();
  await expect(chat.getByText('Hi Ana, use rye.')).toBeInViewport();
  expect(await checker.findings()).toEqual([]);
});
