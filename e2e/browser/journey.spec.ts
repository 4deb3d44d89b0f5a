import {
  answerKey,
  button,
  contents,
  finishQuiz,
  heading,
  link,
  region,
  shippedModule,
  signIn,
  submitForm,
  toast,
  wrongAnswers,
} from './support/steps';
import { expect, newAddress, test } from './support/test';

test('a visitor registers, studies the free module, passes its quiz and keeps the progress', async ({
  page,
  context,
  academy,
  admin,
}) => {
  const module = await shippedModule(admin, 'preview');
  const { sections } = module.content;
  const account = { email: newAddress(), password: 'a long password' };

  await test.step('register from the landing page', async () => {
    await page.goto('/');
    await expect(heading(page, 'Master AI for Business Success')).toBeVisible();
    await expect(heading(page, module.title)).toBeVisible();
    await link(page, 'Try the first module free').click();
    await submitForm(
      page,
      { 'First name': 'Ana', 'E-mail address': account.email, Password: account.password },
      'Create account',
    );
    await expect(page).toHaveURL(`/module/${module.id}`);
    await expect(heading(page, 'Quiz Locked')).toBeVisible();
  });

  // This tab writes nothing and is never reloaded, so only the server can tell it of the streak.
  const dashboard = await context.newPage();
  const connected = dashboard.waitForResponse('/api/live');
  await dashboard.goto('/dashboard');
  await connected;
  await button(dashboard, 'Skip for now').click();
  const figures = dashboard.getByRole('list', { name: 'Your figures' });
  await expect(figures).toContainText('0 Day Streak');

  await test.step('read every section', async () => {
    await page.bringToFront();
    for (const [index, { title }] of sections.entries()) {
      await expect(page.getByRole('article', { name: title })).toContainText(
        `Section ${index + 1} of ${sections.length}`,
      );
      await button(page, 'Mark Complete').click();
      await expect(page.getByText('Section completed')).toBeVisible();
      if (index < sections.length - 1) await button(page, 'Next').click();
    }
    await expect(toast(page)).toContainText('Content Completed!');
    await expect(page.getByText('80% complete')).toBeVisible();
    await expect(figures).toContainText('1 Day Streak');
    await dashboard.close();
  });

  await test.step('fail the quiz, then pass it', async () => {
    await button(page, 'Start Quiz').click();
    await finishQuiz(page, wrongAnswers(module));
    await expect(toast(page)).toContainText('Quiz Not Passed');
    await expect(region(page, 'Module Quiz')).toContainText('You scored 0%.');
    await expect(region(page, 'Module Quiz')).not.toContainText('Correct answer');

    await button(page, 'Retake Quiz').click();
    await finishQuiz(page, answerKey(module));
    await expect(region(page, 'Module Quiz')).toContainText('You passed with 100%!');
    await expect(toast(page)).toContainText('Module Completed!');
    await expect(link(page, 'Next Module')).toBeVisible();
  });

  await test.step('find it all again after a restart', async () => {
    await academy.restart();
    await page.reload();
    await expect(page.getByText('100% complete')).toBeVisible();
    await expect(link(contents(page), /Completed/)).toHaveCount(sections.length);
    await expect(heading(page, 'Congratulations!')).toBeVisible();
    await expect(page.getByRole('status', { name: 'Streak' })).toHaveText('1-day streak');
  });

  await test.step('log out, and sign in to return to the same section', async () => {
    const place = page.url();
    await link(page, 'Logout').click();
    await expect(link(page, 'Start Your AI Journey')).toBeVisible();

    await page.goto(place);
    await expect(heading(page, 'Sign in')).toBeVisible();
    await signIn(page, account);
    await expect(page).toHaveURL(place);
    await expect(page.getByText('100% complete')).toBeVisible();
  });
});
