import type { Onboarding, User } from '@academy/contracts';
import type { QueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/client';
import { hasStatus } from '../../shared/api/errors';
import {
  answersKeptFor,
  keptAnswers,
  onboardingQuery,
  type Answers,
} from '../../shared/onboarding/stored-answers';

async function save(client: QueryClient, path: string, body?: object) {
  const onboarding = await api.post<Onboarding>(path, body);
  await client.cancelQueries({ queryKey: onboardingQuery.queryKey });
  client.setQueryData(onboardingQuery.queryKey, onboarding);
}

export const saveAnswers = (client: QueryClient, answers: Answers) =>
  save(client, '/api/onboarding', { ...answers, phone: answers.phone.trim() || null });

export const saveSkip = (client: QueryClient) => save(client, '/api/onboarding/skip');

/** Gives what was answered as a visitor to the account. After a failure, the next visit tries again. */
export async function handOverAnswers(client: QueryClient, user: User) {
  const answers = answersKeptFor(user);
  if (!answers || keptAnswers.read()?.savedFor !== '') return;

  try {
    await saveAnswers(client, answers);
  } catch (error) {
    if (hasStatus(error, 400)) keptAnswers.write(null);
    throw error;
  }
  if (keptAnswers.read()) keptAnswers.write({ ...answers, savedFor: user.id });
}
