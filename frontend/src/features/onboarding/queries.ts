import type { Onboarding, OnboardingAnswers, User } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { hasStatus } from '../../shared/api/errors';
import {
  readStoredAnswers,
  storedAnswers,
  type Answers,
} from '../../shared/onboarding/stored-answers';

export const onboardingQuery = queryOptions({
  queryKey: ['onboarding'],
  queryFn: () => api.get('/api/onboarding'),
});

async function setOnboarding(client: QueryClient, onboarding: Onboarding) {
  await client.cancelQueries({ queryKey: onboardingQuery.queryKey });
  client.setQueryData(onboardingQuery.queryKey, onboarding);
}

function isComplete(answers: Answers): answers is Answers & OnboardingAnswers {
  const { phone, ...required } = answers;
  return Object.values(required).every((answer) => answer !== '');
}

export async function saveAnswers(client: QueryClient, answers: Answers) {
  if (!isComplete(answers)) throw new Error('A required question has no answer');
  const phone = answers.phone.trim() || null;
  await setOnboarding(client, await api.post('/api/onboarding', { body: { ...answers, phone } }));
}

export async function saveSkip(client: QueryClient) {
  await setOnboarding(client, await api.post('/api/onboarding/skip'));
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

  try {
    await saveAnswers(client, answers);
  } catch (error) {
    if (hasStatus(error, 400) || !isComplete(answers)) storedAnswers.write(null);
    throw error;
  }
  if (storedAnswers.read()) storedAnswers.write({ ...answers, savedFor: user.id });
}
