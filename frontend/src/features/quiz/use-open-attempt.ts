import type { GradedAttempt, OpenAttempt } from '@academy/contracts';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/client';
import { attemptQuery, updateAttempt, type TimedAttempt } from '../../shared/course/attempt';
import { useSaveQueue, useUnsaved } from '../../shared/saving/saving-provider';
import { useCountdown } from './use-countdown';

const ASK_FOR_GRADE_EVERY_MS = 1000;

export type RunningAttempt = TimedAttempt & OpenAttempt;

export function useOpenAttempt(attempt: RunningAttempt) {
  const client = useQueryClient();
  const queue = useSaveQueue();
  const { changes, stalled } = useUnsaved();
  const secondsLeft = useCountdown(attempt.secondsLeft, attempt.receivedAt);

  // Reading an attempt whose time is up is what grades it.
  const latest = useQuery({
    ...attemptQuery(attempt.moduleId),
    refetchOnMount: false,
    refetchInterval: secondsLeft === 0 && ASK_FOR_GRADE_EVERY_MS,
  }).data;

  // The cache has a saved answer a moment before the `attempt` prop does.
  const answers = new Map(Object.entries((latest?.id === attempt.id ? latest : attempt).answers));
  const unsaved = new Set<string>();
  for (const change of changes) {
    if (change.kind !== 'answer' || change.attemptId !== attempt.id) continue;
    answers.set(change.questionId, change.option);
    if (stalled) unsaved.add(change.questionId);
  }

  const submit = useMutation({
    async mutationFn() {
      await queue.emptied();
      return api.post<GradedAttempt>(`/api/quiz-attempts/${attempt.id}/submit`);
    },
    onSuccess: (graded) => {
      updateAttempt(client, graded);
    },
  });

  function answer(questionId: string, option: number) {
    queue.add({ kind: 'answer', attemptId: attempt.id, questionId, option });
  }

  return { secondsLeft, answers, unsaved, answer, submit };
}
