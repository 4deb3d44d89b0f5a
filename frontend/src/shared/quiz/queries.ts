import type { QuizAttempt } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';

/** `receivedAt` is on the monotonic clock, so the device's date cannot move the deadline. */
export type TimedAttempt = QuizAttempt & { receivedAt: number };

export const ATTEMPTS_KEY = ['attempts'];

const withReceivedAt = (attempt: QuizAttempt): TimedAttempt => ({
  ...attempt,
  receivedAt: performance.now(),
});

/** The learner's latest attempt at a module's quiz, or null if there has been none. */
export const attemptQuery = (moduleId: string) =>
  queryOptions({
    queryKey: [...ATTEMPTS_KEY, moduleId],
    async queryFn() {
      const attempt = await api.get('/api/modules/{id}/quiz-attempts/latest', {
        path: { id: moduleId },
      });
      return attempt && withReceivedAt(attempt);
    },
    // The monotonic clock may stand still while a device sleeps.
    refetchOnWindowFocus: 'always',
    refetchOnMount: 'always',
  });

export const refreshAttempts = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: ATTEMPTS_KEY });

export function setAttempt(client: QueryClient, attempt: QuizAttempt) {
  const { queryKey } = attemptQuery(attempt.moduleId);
  // A read that began before this write would bring the older state back.
  void client.cancelQueries({ queryKey });
  client.setQueryData(queryKey, withReceivedAt(attempt));
}

/** A late answer about one attempt must not replace its result, or a retake. */
export function updateAttempt(client: QueryClient, attempt: QuizAttempt) {
  const known = client.getQueryData(attemptQuery(attempt.moduleId).queryKey);
  if (known?.id === attempt.id && known.status === 'open') setAttempt(client, attempt);
}
