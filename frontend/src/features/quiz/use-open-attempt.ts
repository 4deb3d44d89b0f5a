import type { OpenAttempt } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { attemptQuery, type TimedAttempt } from '../../shared/quiz/queries';
import { useSaveQueue, useUnsaved } from '../../shared/saving/saving-provider';
import { useCountdown } from './use-countdown';

const ASK_FOR_GRADE_EVERY_MS = 1000;
const LAST_SECONDS = 30;
const RETRY_EVERY_MS = 2000;

export type RunningAttempt = TimedAttempt & OpenAttempt;

export function useOpenAttempt(attempt: RunningAttempt) {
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

  // The queue's own retries grow rarer, and the connection may return just before the time is up.
  const isNearDeadline = unsaved.size > 0 && secondsLeft > 0 && secondsLeft <= LAST_SECONDS;
  useEffect(() => {
    if (!isNearDeadline) return undefined;
    const timer = setInterval(() => void queue.flush(), RETRY_EVERY_MS);
    return () => {
      clearInterval(timer);
    };
  }, [isNearDeadline, queue]);

  // Queued behind the answers, so that it too outlasts a reload.
  function submit() {
    queue.add({ kind: 'submission', attemptId: attempt.id });
  }
  const isSubmitting = changes.some(
    (change) => change.kind === 'submission' && change.attemptId === attempt.id,
  );

  function answer(questionId: string, option: number) {
    queue.add({ kind: 'answer', attemptId: attempt.id, questionId, option });
  }

  return { secondsLeft, answers, unsaved, stalled, isSubmitting, answer, submit };
}
