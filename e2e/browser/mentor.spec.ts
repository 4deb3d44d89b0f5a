import type { ChatMessage } from '@academy/contracts';
import type { Page } from '@playwright/test';
import { button, heading, read, shippedModule } from './support/steps';
import { expect, learnerTest as test } from './support/test';

const chatOn = (page: Page) => page.getByRole('dialog', { name: 'AI Mentor' });
const firstSource = (page: Page) =>
  page.getByRole('list', { name: 'Sources' }).getByRole('link').first();

test('a learner asks by keyboard, reads the source, rates and clears', async ({ page, admin }) => {
  const module = await shippedModule(admin, 'preview');
  const title = module.content.sections[1]?.title ?? '';
  const chat = chatOn(page);
  await page.goto('/tools');

  await button(page, 'AI Mentor').press('Enter');
  await expect(chat.getByLabel('Your question')).toBeFocused();
  await page.keyboard.type(title);
  await page.keyboard.press('Enter');
  await expect(chat.getByText('Quoted from the course.')).toBeVisible();
  await expect(heading(chat, `You asked: ${title}`)).toBeInViewport();
  expect(await chat.boundingBox()).toMatchObject({ width: 384, height: 500 });

  await button(chat, 'Switch to the large window').click();
  await chat.getByRole('link', { name: title }).first().press('Enter');
  await expect(chat).toBeHidden();
  await expect(heading(page, title)).toBeVisible();
  await expect(page.locator('.lesson :focus')).toBeInViewport();

  await page.reload();
  await button(page, 'AI Mentor').click();
  await button(chat, 'Helpful').click();
  const saved = () => read<ChatMessage[]>(page.request, '/api/ai-mentor/messages');
  await expect.poll(saved).toMatchObject([{ content: title }, { rating: 'up' }]);

  await button(chat, 'Clear the conversation').click();
  await button(page, 'Clear').click();
  // The server's notice can empty the chat before its answer closes this dialog.
  await expect(heading(page, 'Clear the conversation?')).toBeHidden();
  await expect(chat.getByText(`You are reading "${title}"`)).toBeVisible();
  expect(await saved()).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(button(page, 'AI Mentor')).toBeFocused();
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('the popup leads to an answer, and the answer to its lesson', async ({ page }) => {
    const chat = chatOn(page);
    await page.goto('/');

    await button(page, 'Show me where').tap();
    await expect(firstSource(page)).toBeVisible();
    expect(await chat.boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 740 });

    await button(chat, 'How am I doing?').tap();
    await expect(button(chat, 'Helpful')).toHaveCount(2);

    // What an on-screen keyboard leaves.
    await page.setViewportSize({ width: 360, height: 380 });
    await expect(chat.getByLabel('Your question')).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 360, height: 740 });

    await firstSource(page).tap();
    await expect(chat).toBeHidden();
    await expect(page.getByText(/^Section 1 of/)).toBeInViewport();

    await button(page, 'AI Mentor').tap();
    await expect(heading(chat, 'You asked: How am I doing?')).toBeInViewport();
    await expect(heading(chat, 'You asked: What should I do next?')).not.toBeInViewport();
  });

  test('a link to a passage marks it and scrolls to it', async ({ page, admin }) => {
    const { id, content } = await shippedModule(admin, 'preview');
    const section = content.sections[1]?.id ?? '';
    const paragraph = page.locator('.lesson > p').last();
    await page.goto(`/module/${id}?section=${section}`);
    const text = await paragraph.innerText();
    const words = text.split(' ');
    const passage = { section, from: words.slice(0, 6).join(' '), to: words.slice(-6).join(' ') };

    await page.goto(`/module/${id}?${new URLSearchParams(passage)}`);

    await expect(paragraph).toBeFocused();
    await expect(paragraph).toBeInViewport();
    expect(await page.evaluate('[...CSS.highlights.get("passage")].join("")')).toBe(text);
  });
});
