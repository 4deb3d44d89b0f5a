import type { Module, ProgressRecord } from '@academy/contracts';
import { expect, type APIRequestContext, type Locator, type Page } from '@playwright/test';

const byRole =
  (role: 'button' | 'link' | 'heading' | 'region') =>
  (within: Page | Locator, name: string | RegExp) =>
    within.getByRole(role, { name, exact: true });

export const button = byRole('button');
export const link = byRole('link');
export const heading = byRole('heading');
export const region = byRole('region');

export const toast = (page: Page) => region(page, /^Notifications/);
export const savingNotice = (page: Page) => page.getByRole('status', { name: 'Saving' });
export const contents = (page: Page) => page.getByRole('navigation', { name: 'Module contents' });

export async function submitForm(page: Page, fields: Record<string, string>, submit: string) {
  // Otherwise a field of the same name on the previous screen might be the one that is filled.
  await expect(button(page, submit)).toBeVisible();
  for (const [label, text] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
  await button(page, submit).click();
}

export const signIn = (page: Page, { email, password }: { email: string; password: string }) =>
  submitForm(page, { 'E-mail address': email, Password: password }, 'Sign In');

/** Answers from the question on show to the last, with these options (texts, or places), and submits. */
export async function finishQuiz(page: Page, options: (string | number)[]) {
  for (const [index, option] of options.entries()) {
    const radio =
      typeof option === 'string'
        ? page.getByRole('radio', { name: option, exact: true })
        : page.getByRole('radio').nth(option);
    await radio.check();
    await button(page, index < options.length - 1 ? 'Next question' : 'Submit Quiz').click();
  }
}

/** Skips the reading, for tests that are about the quiz. */
export async function startQuiz(page: Page, module: Module) {
  const data = { moduleId: module.id, sectionIds: module.content.sections.map(({ id }) => id) };
  await page.request.post('/api/progress', { data, failOnStatusCode: true });
  await page.goto(`/module/${module.id}`);
  await button(page, 'Start Quiz').click();
  await expect(heading(page, /^Question 1 of/)).toBeVisible();
}

export async function read<Answer>(client: APIRequestContext, path: string) {
  return (await (await client.get(path, { failOnStatusCode: true })).json()) as Answer;
}

export async function savedProgress(page: Page, moduleId: string) {
  const records = await read<ProgressRecord[]>(page.request, '/api/progress');
  return records.find((record) => record.moduleId === moduleId);
}

/** The modules that ship with the academy, with their lessons and answer keys. */
export async function shippedModule(admin: APIRequestContext, kind: 'preview' | 'locked') {
  const modules = await read<Pick<Module, 'id' | 'preview'>[]>(admin, '/api/modules');
  const id = modules.find((module) => module.preview === (kind === 'preview'))?.id;
  return read<Module>(admin, `/api/admin/modules/${id}`);
}

export const answerKey = (module: Module) =>
  module.quiz?.questions.map(({ options, correctAnswer }) => options[correctAnswer] ?? '') ?? [];

export const wrongAnswers = (module: Module) =>
  module.quiz?.questions.map(
    ({ options, correctAnswer }) => options[correctAnswer ? 0 : 1] ?? '',
  ) ?? [];
