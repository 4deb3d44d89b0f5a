import { sampleExercise, withSampleExercise, workPath } from '@academy/testing/sample-exercise';
import { sampleSection } from '@academy/testing/sample-module';
import type { ExerciseWork } from '@academy/contracts';
import type { Page } from '@playwright/test';
import { AccessibilityChecker } from './support/axe';
import { button, heading, link, read, region, toast } from './support/steps';
import { expect, learnerTest as test } from './support/test';

const field = (page: Page, label: string) => page.getByRole('textbox', { name: label });
const savedWork = (page: Page, moduleId: string) =>
  read<ExerciseWork>(page.request, workPath(moduleId));

const expectSaved = (page: Page, moduleId: string, answers: object) =>
  expect.poll(async () => (await savedWork(page, moduleId)).answers).toEqual(answers);

async function open(page: Page, moduleId: string) {
  await page.goto(`/module/${moduleId}?section=a#exercise`);
  await expect(field(page, 'Our goal')).toBeVisible();
}

test('an exercise is done on a phone, and becomes a playbook and a metric', async ({
  page,
  publish,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const axe = new AccessibilityChecker(page);
  const { id } = await publish(withSampleExercise());
  await page.goto(`/module/${id}`);
  await button(page, 'Start exercise').click();
  await button(page, 'Finish exercise').click();
  await expect(field(page, 'Our goal')).toBeFocused();
  await expect(page.getByText('Answer this first')).toBeVisible();

  await page.keyboard.type('Minutes per quote');
  await field(page, 'Today').fill('7,5');
  await field(page, 'Target').fill('about five');
  await expect(page.getByText('Must be a number')).toBeVisible();
  await page.getByRole('radio', { name: 'Now' }).check();
  await field(page, 'Task').fill('Quotes');
  await field(page, 'Hours').fill('20');
  await button(page, 'Finish exercise').click();
  await expect(field(page, 'Target')).toBeFocused();

  await field(page, 'Target').fill('5');
  await page.getByRole('checkbox', { name: 'Your goal is specific.' }).check();
  await button(page, 'Track this target').dblclick();
  await expect(link(page, 'your metrics')).toBeVisible();
  await button(page, 'Finish exercise').dblclick();
  await expect(link(page, 'your playbook')).toBeVisible();
  expect(await savedWork(page, id)).toMatchObject({
    status: 'completed',
    checked: ['specific'],
    answers: { today: 7.5, target: 5, when: 'Now', tasks: [{ task: 'Quotes', hours: 20 }] },
  });
  expect(await axe.findings()).toEqual([]);

  await link(page, 'your playbook').click();
  await expect(heading(page, 'Our first goal')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Tasks' })).toContainText('Quotes');
  expect(await axe.findings()).toEqual([]);
  const download = page.waitForEvent('download');
  await link(page, 'Download for Word').click();
  expect((await download).suggestedFilename()).toBe('playbook.docx');

  await link(page, 'Back to Dashboard').click();
  await expect(region(page, 'Your Playbook')).toContainText(/1 of \d+ parts written/);
  await page.goto('/analytics?tab=impact');
  await expect(page.getByText('Baseline 7.5, no current value yet. Target 5')).toBeVisible();
});

test('what is typed with no connection outlasts its tab, and is saved from any screen', async ({
  page,
  context,
  publish,
}) => {
  const { id } = await publish(withSampleExercise());
  await open(page, id);
  await context.setOffline(true);
  await field(page, 'Our goal').fill('Typed on a train');
  await button(page, 'Finish exercise').click();
  await expect(page.getByText('It will be finished when the connection returns.')).toBeVisible();
  await page.close();

  await context.setOffline(false);
  const next = await context.newPage();
  await next.goto('/');
  await expectSaved(next, id, { goal: 'Typed on a train' });
  expect((await savedWork(next, id)).status).toBe('completed');
});

test('a stale page overwrites nothing, and lets the learner choose', async ({ page, publish }) => {
  const { id } = await publish(withSampleExercise());
  await page.route('**/api/live', (route) => route.abort());
  await open(page, id);
  await page.request.put(workPath(id), {
    data: { answers: { goal: 'From my phone', when: 'Later' } },
  });

  await field(page, 'Our goal').fill('From this page');
  await field(page, 'Today').fill('30');
  await expect(page.getByText('This answer was changed in another tab')).toBeVisible();
  await expectSaved(page, id, { goal: 'From my phone', when: 'Later', today: 30 });

  await button(page, 'Keep what I typed here').click();
  await expectSaved(page, id, { goal: 'From this page', when: 'Later', today: 30 });
});

test("a save whose answer is lost is not taken for another device's", async ({ page, publish }) => {
  const { id } = await publish(withSampleExercise());
  await open(page, id);
  await page.route(
    `**${workPath(id)}`,
    async (route) => {
      await route.fetch();
      await field(page, 'Our goal').fill('First and second');
      await route.abort();
    },
    { times: 1 },
  );
  await field(page, 'Our goal').fill('First');

  await expectSaved(page, id, { goal: 'First and second' });
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
});

test('an exercise starts from an earlier answer, and a prompt from the business profile', async ({
  page,
  publish,
}) => {
  const fields = [{ id: 'plan', label: 'Our plan', buildsOn: { sectionId: 'a', fieldId: 'goal' } }];
  const second = {
    ...sampleSection('b'),
    content: '```prompt\nI run a [type of business].\n```',
    exercise: sampleExercise({ fields, target: null }),
  };
  const sections = [{ ...sampleSection('a'), exercise: sampleExercise() }, second];
  const { id } = await publish({ content: { sections }, quiz: null });
  await page.request.put(workPath(id), { data: { answers: { goal: 'Quicker quotes' } } });
  await page.goto(`/module/${id}?section=b`);

  await button(page, 'Fill in for your business').click();
  await field(page, 'Type of business').fill('ice cream van');
  await button(page, 'Save').click();
  await expect(page.getByText('I run an ice cream van.')).toBeVisible();
  await expect(button(page, 'Run prompt')).toBeHidden();

  await button(page, 'Start exercise').click();
  await button(page, 'Start from this').click();
  await expect(field(page, 'Our plan')).toHaveValue('Quicker quotes');
});

test('nothing typed is lost when the author changes or removes the exercise', async ({
  page,
  context,
  admin,
  publish,
}) => {
  const { id } = await publish(withSampleExercise());
  const edit = (data: object) => admin.put(`/api/admin/modules/${id}`, { data });
  await page.request.put(workPath(id), {
    data: { answers: { tasks: [{ task: 'Quotes', hours: 20 }] } },
  });
  const fields = [
    { id: 'goal', label: 'Our goal' },
    { id: 'tasks', label: 'Tasks in words' },
  ];
  await edit(withSampleExercise({ fields, target: null }));
  await open(page, id);
  await expect(page.getByText('This question has changed')).toBeVisible();
  await expect(page.getByText(/Quotes, 20|20, Quotes/)).toBeVisible();

  await context.setOffline(true);
  await field(page, 'Our goal').fill('Typed on a train');
  await edit({ content: { sections: [{ ...sampleSection('a'), exercise: null }] } });
  await context.setOffline(false);
  await expect(toast(page)).toContainText('Exercise not saved');
  await page.goto('/playbook');
  await expect(page.getByText('Typed on a train')).toBeVisible();
});

test('returned work is shown on the dashboard, and handed in again until it passes', async ({
  page,
  admin,
  publish,
}) => {
  const { id } = await publish(withSampleExercise({ review: 'staff', required: true }));
  async function review(data: object) {
    await expect(page.getByText('Handed in. We will e-mail you')).toBeVisible();
    await admin.post(`/api/admin/submissions/${(await savedWork(page, id)).id}/review`, { data });
  }
  await open(page, id);
  await field(page, 'Our goal').fill('Be better');
  await page
    .getByLabel('File to attach')
    .setInputFiles({ name: 'plan.txt', mimeType: 'text/plain', buffer: Buffer.from('A plan') });
  await expect(link(page, 'plan.txt')).toBeVisible();
  await button(page, 'Hand in').click();
  await review({ passed: false, comment: 'Too vague.', criteria: { dated: 'By when?' } });

  await page.goto('/');
  await link(page, 'Read Comments').click();
  await expect(page.getByText('Too vague.')).toBeInViewport();
  await expect(page.getByText('By when?')).toBeVisible();
  await field(page, 'Our goal').fill('Quotes in ten minutes, by May');
  await button(page, 'Hand in again').click();
  await review({ passed: true });

  await expect(page.getByText('Your instructor passed this work.')).toBeVisible();
  await expect(link(page, 'your playbook')).toBeVisible();
});
