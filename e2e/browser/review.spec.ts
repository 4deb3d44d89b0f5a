import { button, heading, link, region, shippedModule } from './support/steps';
import { completeModule } from './support/study';
import { expect, learnerTest as test } from './support/test';

test('a question missed in a passed quiz is reviewed the same day', async ({ page, admin }) => {
  const module = await shippedModule(admin, 'preview');
  const missed = module.quiz?.questions[0];
  if (!missed) throw new Error('The free module has no quiz');
  await completeModule(page.request, module, [missed.id]);

  await page.goto('/dashboard');
  await link(region(page, 'Daily Review'), 'Start Review').click();
  await expect(page.getByRole('group', { name: missed.question })).toBeVisible();
  await expect(page.getByText('Missed last time')).toBeVisible();

  await page
    .getByRole('radio', { name: missed.options[missed.correctAnswer], exact: true })
    .check();
  await button(page, 'Check Answer').click();
  await expect(region(page, 'Verdict')).toContainText('Correct!');
  await expect(region(page, 'Verdict')).toContainText(missed.explanation);
  await button(page, 'Finish Round').click();

  await expect(page.getByText('You got 1 of 1 right.')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Done for today')).toBeVisible();
  await link(page, 'Go to Dashboard').click();
  await expect(region(page, 'Continue Learning')).toBeVisible();
  await expect(region(page, 'Daily Review')).toHaveCount(0);
});
