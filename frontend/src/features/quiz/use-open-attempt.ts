import type { QuestionAnswer, AskedQuestion, OpenAttempt } from '@academy/api-types';
import { fromAnswerInput, isTyped, toAnswerInput } from '@academy/contracts/questions';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { attemptQuery, type TimedAttempt } from '../../shared/quiz/queries';
import { useSaveQueue, useUnsaved } from '../../shared/saving/saving-provider';
import { useCountdown } from './use-countdown';
import { useTypedDraft } from './use-typed-draft';

const ASK_FOR_GRADE_EVERY_MS = 1000;
const LAST_SECONDS = 30;
/** With this little time left, what is typed cannot wait for a pause. */
const NO_PAUSE_SECONDS = 3;
const RETRY_EVERY_MS = 2000;

export type RunningAttempt = TimedAttempt & OpenAttempt;

export function useOpenAttempt(attempt: RunningAttempt) {
  const queue = useSaveQueue();
  const { changes, stalled } = useUnsaved();
  const typing = useTypedDraft();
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
  for (const change of typing.draft ? [...changes, typing.draft] : changes) {
    if (change.kind !== 'answer' || change.attemptId !== attempt.id) continue;
    const question = attempt.questions.find(({ id }) => id === change.questionId);
    const given = question ? fromAnswerInput(question, change) : null;
    if (given === null) answers.delete(change.questionId);
    else answers.set(change.questionId, given);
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
    typing.save();
    queue.add({ kind: 'submission', attemptId: attempt.id });
  }
  const isSubmitting = changes.some(
    (change) => change.kind === 'submission' && change.attemptId === attempt.id,
  );

  function answer(question: AskedQuestion, given: QuestionAnswer | null) {
    const about = { kind: 'answer', attemptId: attempt.id, questionId: question.id } as const;
    typing.hold({ ...about, ...toAnswerInput(question, given) });
    if (!isTyped(question) || secondsLeft <= NO_PAUSE_SECONDS) typing.save();
  }

  return {
    secondsLeft,
    answers,
    unsaved,
    stalled,
    isSubmitting,
    answer,
    saveTyped: typing.save,
    submit,
  };
}
