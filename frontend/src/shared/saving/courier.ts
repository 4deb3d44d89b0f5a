import type { ProgressRecord, ProgressReport, QuizAnswer, QuizAttempt } from '@academy/contracts';
import type { QueryClient } from '@tanstack/react-query';
import { userQuery } from '../account/user';
import { api } from '../api/client';
import { explain, fieldErrorsOf, hasCode } from '../api/errors';
import { refreshAttempts, updateAttempt } from '../course/attempt';
import { refreshModules, setProgress } from '../course/queries';
import { showToast } from '../ui/toasts';
import type { Courier } from './save-queue';

export function createCourier(client: QueryClient, userId: string): Courier {
  return {
    async send(change) {
      if (change.kind === 'answer') {
        const path = `/api/quiz-attempts/${change.attemptId}/answers/${change.questionId}`;
        const answer: QuizAnswer = { option: change.option };
        updateAttempt(client, await api.put<QuizAttempt>(path, answer));
        return;
      }
      const report: ProgressReport =
        change.kind === 'section'
          ? { moduleId: change.moduleId, sectionIds: [change.sectionId] }
          : { moduleId: change.moduleId, videoWatched: true };
      setProgress(client, await api.post<ProgressRecord>('/api/progress', report));
    },

    async isReady() {
      const user = await client.query({ ...userQuery, staleTime: 0 }).catch(() => null);
      return user?.id === userId;
    },

    onRefused(change, error) {
      const isAnswer = change.kind === 'answer';
      showToast({
        tone: 'destructive',
        title: isAnswer ? 'Answer not saved' : 'Progress not saved',
        description: reasonFor(error),
      });
      void (isAnswer ? refreshAttempts(client) : refreshModules(client));
    },
  };
}

function reasonFor(error: unknown): string {
  if (hasCode(error, 'attempt_closed')) return 'That quiz attempt had already ended.';
  if ('sectionIds' in fieldErrorsOf(error)) return 'That section is no longer part of the module.';
  return explain(error);
}
