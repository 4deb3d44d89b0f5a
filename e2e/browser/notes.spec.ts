import type { Page } from '@playwright/test';
import { AccessibilityChecker } from './support/axe';
import { section } from './support/small-module';
import { button, link, region, submitForm } from './support/steps';
import { expect, learnerTest as test } from './support/test';

const lesson = (content: string) => ({
  content: { sections: [{ ...section('rules'), content }, section('drafts')] },
  quiz: null,
});

const paragraph = (page: Page, text: string) => page.locator('.lesson p', { hasText: text });

const highlighted = (page: Page) =>
  page.evaluate(() =>
    [...(CSS.highlights.get('note') ?? [])].map((range) => (range as Range).toString()).join(''),
  );

test('a highlight outlasts an edit of the lesson, and search finds its note', async ({
  page,
  admin,
  publish,
}) => {
  const checker = new AccessibilityChecker(page);
  const { id } = await publish(
    lesson('A person checks **every** draft before it goes out.\n\nThe end.'),
  );
  await page.goto(`/module/${id}`);

  await paragraph(page, 'A person').click({ clickCount: 3 });
  await button(page, 'Highlight').dblclick();
  expect(await page.evaluate(() => getSelection()?.toString())).toBe('');
  await expect
    .poll(() => highlighted(page))
    .toBe('A person checks every draft before it goes out.');
  await expect(button(page, 'Edit')).toBeEnabled();

  await paragraph(page, 'A person').getByText('every').click();
  await expect(page.getByRole('dialog', { name: 'Edit note' })).toBeVisible();
  expect(await checker.findings()).toEqual([]);
  await submitForm(page, { 'Your note': 'Ask Zoë at the café' }, 'Save');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const edited = 'A person reads every draft before it goes out.';
  await admin.put(`/api/admin/modules/${id}`, {
    data: lesson(`${'New words.\n\n'.repeat(40)}${edited}\n\nThe end.`),
  });
  await expect.poll(() => highlighted(page)).toBe(edited);

  await page.goto('/notes');
  await page.getByLabel('Search your notes').fill('zoe draft');
  await expect(page.getByText('1 note', { exact: true })).toBeVisible();
  expect(await checker.findings()).toEqual([]);
  await link(page, /^Open in the lesson/).click();
  await expect(paragraph(page, edited)).toBeInViewport();
  await page.goBack();
  await expect(page.getByLabel('Search your notes')).toHaveValue('zoe draft');

  await button(page, 'Search').click();
  await page.getByRole('combobox').fill('cafe zoe');
  await page.getByRole('option', { name: /^Ask Zoë/ }).click();
  await expect(paragraph(page, edited)).toBeInViewport();

  await admin.put(`/api/admin/modules/${id}`, { data: lesson('Something else altogether.') });
  await expect(region(page, 'Your notes')).toContainText(
    'These words are no longer in the lesson.',
  );
  await expect(region(page, 'Your notes')).toContainText('A person checks every draft');
  expect(await highlighted(page)).toBe('');
});

/** Speaks nothing, and ends an utterance when the page gets a `spoken` event. */
function installFakeSpeech() {
  const voice = {
    name: 'Kate',
    voiceURI: 'kate',
    lang: 'en-GB',
    localService: true,
    default: true,
  };
  let current: { text: string; onend: () => void } | undefined;
  const speech = Object.assign(new EventTarget(), {
    getVoices: () => [voice],
    speak: (utterance: typeof current) => (current = utterance),
    cancel: () => (current = undefined),
  });
  Object.defineProperties(window, {
    speechSynthesis: { value: speech },
    speaking: { get: () => current?.text },
    // The real one takes only a real voice.
    SpeechSynthesisUtterance: {
      value: function (text: string) {
        return { text };
      },
    },
  });
  addEventListener('spoken', () => current?.onend());
}

test('a lesson is read aloud, without its code, until the learner leaves it', async ({
  page,
  publish,
}) => {
  const checker = new AccessibilityChecker(page);
  const speaking = () => page.evaluate(() => Reflect.get(window, 'speaking') as string | undefined);
  const finish = () => page.evaluate(() => dispatchEvent(new Event('spoken')));
  const code = `\`\`\`\n${'let x\n'.repeat(60)}\`\`\``;
  const { id } = await publish(
    lesson(`The first.\n\n${code}\n\n![A calm chart](/favicon.svg)\n\nThe last.`),
  );
  await page.addInitScript(installFakeSpeech);
  await page.goto(`/module/${id}`);

  await button(page, 'Listen').click();
  expect(await speaking()).toBe('About rules');
  await finish();
  await expect(page.locator('[data-reading]')).toHaveText('The first.');
  await finish();
  expect(await speaking()).toBe('A calm chart');
  await expect(page.getByRole('img', { name: 'A calm chart' })).toBeInViewport();
  await expect(button(page, 'Pause')).toBeInViewport();
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.press('Tab');
  await expect(button(page, 'Previous paragraph')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  expect(await checker.findings()).toEqual([]);

  await button(page, 'Next').click();
  await expect(button(page, 'Listen')).toBeVisible();
  expect(await speaking()).toBeUndefined();
});
