import type { Module, OpenAttempt } from '@academy/contracts';
import type { APIRequestContext } from '@playwright/test';

/** Completes a module without its screens. The questions in `missed` are answered wrongly. */
export async function completeModule(
  client: APIRequestContext,
  module: Module,
  missed: string[] = [],
) {
  const send = (method: string, path: string, data?: object) =>
    client.fetch(path, { method, data, failOnStatusCode: true });

  const sectionIds = module.content.sections.map(({ id }) => id);
  await send('POST', '/api/progress', { moduleId: module.id, sectionIds, videoWatched: true });
  if (!module.quiz) return;

  const started = await send('POST', `/api/modules/${module.id}/quiz-attempts`);
  const { id: attemptId, questions } = (await started.json()) as OpenAttempt;
  const attempt = `/api/quiz-attempts/${attemptId}`;
  for (const [index, { id, options, correctAnswer }] of module.quiz.questions.entries()) {
    const text = options[missed.includes(id) ? Number(correctAnswer === 0) : correctAnswer] ?? '';
    const option = questions[index]?.options.indexOf(text);
    await send('PUT', `${attempt}/answers/${id}`, { option });
  }
  await send('POST', `${attempt}/submit`);
}
