import { useMutation, useQueryClient, type QueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { hasCode } from '../../shared/api/errors';
import { refreshModules } from '../../shared/course/queries';
import { attemptQuery, refreshAttempts, setAttempt } from '../../shared/quiz/queries';

export function isQuizRunning(client: QueryClient, moduleId: string): boolean {
  const attempt = client.getQueryData(attemptQuery(moduleId).queryKey);
  if (attempt?.status !== 'open') return false;
  return performance.now() < attempt.receivedAt + attempt.secondsLeft * 1000;
}

export function useStartAttempt(moduleId: string) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: () => api.post('/api/modules/{id}/quiz-attempts', { path: { id: moduleId } }),
    onSuccess(attempt) {
      setAttempt(client, attempt);
    },
    onError(error) {
      // The module has gained a section that this page does not show yet.
      if (hasCode(error, 'quiz_locked')) void refreshModules(client);
      if (hasCode(error, 'no_attempts_left')) void refreshAttempts(client);
    },
  });
}
