import type { Onboarding, SavedOnboardingAnswers, User } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { hasStatus } from '../../shared/api/errors';
import { inCourse } from '../../shared/course/current-course';
import { refreshPath } from '../../shared/learning/queries';
import {
  readStoredAnswers,
  readStoredCourseId,
  storedAnswers,
  type Answers,
} from '../../shared/onboarding/stored-answers';

export const onboardingQuery = (courseId: string) =>
  queryOptions({
    queryKey: ['onboarding', courseId],
    queryFn: () => api.get('/api/onboarding', { query: inCourse(courseId) }),
  });

async function setOnboarding(client: QueryClient, courseId: string, onboarding: Onboarding) {
  const { queryKey } = onboardingQuery(courseId);
  await client.cancelQueries({ queryKey });
  client.setQueryData(queryKey, onboarding);
}

function isComplete(answers: Answers): answers is Answers & SavedOnboardingAnswers {
  const { phone, ...required } = answers;
  return Object.values(required).every((answer) => answer !== '');
}

export async function saveAnswers(client: QueryClient, courseId: string, answers: Answers) {
  if (!isComplete(answers)) throw new Error('A required question has no answer');
  const body = { ...answers, phone: answers.phone.trim() || null, ...inCourse(courseId) };
  await setOnboarding(client, courseId, await api.post('/api/onboarding', { body }));
  void refreshPath(client);
}

export async function saveSkip(client: QueryClient, courseId: string) {
  const query = inCourse(courseId);
  await setOnboarding(client, courseId, await api.post('/api/onboarding/skip', { query }));
}

/** A query, though it writes: the answers must be sent once, however often it is mounted. */
export const saveVisitorAnswersQuery = (user: User) =>
  queryOptions({
    queryKey: ['visitor-answers', user.id],
    queryFn: ({ client }) => saveVisitorAnswers(client, user).then(() => null),
  });

/** Gives what was answered as a visitor to the account. After a failure, the next visit tries again. */
async function saveVisitorAnswers(client: QueryClient, user: User) {
  const answers = readStoredAnswers(user);
  if (!answers || storedAnswers.read()?.savedFor !== '') return;

  const courseId = readStoredCourseId();
  try {
    await saveAnswers(client, courseId, answers);
  } catch (error) {
    if (hasStatus(error, 400) || hasStatus(error, 404) || !isComplete(answers))
      storedAnswers.write(null);
    throw error;
  }
  if (storedAnswers.read())
    storedAnswers.write({ ...answers, savedFor: user.id, ...inCourse(courseId) });
}
