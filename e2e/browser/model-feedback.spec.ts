import { FakeModel } from '@academy/testing/fake-model';
import { launchAcademy } from '@academy/testing/process';
import { sampleExercise } from '@academy/testing/sample-exercise';
import { sampleSection } from '@academy/testing/sample-module';
import { button, link } from './support/steps';
import { expect, learnerTest } from './support/test';

const model = new FakeModel();

const test = learnerTest.extend({
  academy: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      await model.start();
      const academy = await launchAcademy({ LLM_BASE_URL: model.url, LLM_MODEL: 'small' });
      await provide(academy);
      await academy.stop();
      await model.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

function willSay(...texts: string[]) {
  for (const text of texts) {
    model.scripts.push((reply) => {
      reply.say(text).finish();
    });
  }
}

test("a model runs a lesson's prompt, and comments on work under its own name", async ({
  page,
  publish,
}) => {
  const first = {
    ...sampleSection('a'),
    content: '```prompt\nInterview me.\n```',
    exercise: sampleExercise(),
  };
  const { id } = await publish({ content: { sections: [first, sampleSection('b')] }, quiz: null });
  await page.goto(`/module/${id}`);

  willSay('What do you **sell**?', 'Tell me more about bread.');
  await button(page, 'Run prompt').click();
  await button(page, 'Run').click();
  await page.getByLabel('Your reply').fill('Bread');
  await button(page, 'Send').click();
  await expect(page.getByRole('log')).toContainText(/What do you sell\?.*Bread.*Tell me more/);
  await button(page, 'Close').click();

  willSay(
    'Quote: quicker quotes\nComment: Say how much quicker.',
    'Quote: none\nComment: <b>Add a date.</b>',
  );
  await button(page, 'Start exercise').click();
  await page.getByRole('textbox', { name: 'Our goal' }).fill('We want quicker quotes.');
  await button(page, 'Ask the model for feedback').click();
  await expect(page.getByText('<b>Add a date.</b>')).toBeVisible();
  await expect(button(page, 'Stop')).toBeHidden();

  await page.reload();
  await expect(
    page.getByRole('listitem').filter({ hasText: 'Your goal is specific.' }),
  ).toContainText(/A model's comment.*“We want quicker quotes\.”.*Say how much quicker\./);
  await page.getByRole('textbox', { name: 'Our goal' }).fill('Quotes in ten minutes.');
  await expect(page.getByText('You have changed your work since these comments.')).toBeVisible();
  await link(page, 'Read again: Section B').click();
  await expect(page.getByText('Lesson text of b.')).toBeVisible();
});
