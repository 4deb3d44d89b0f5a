import type { GradedAttempt, QuizAttempt } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, type RefObject } from 'react';
import { refreshCertificate } from '../../shared/certificate/queries';
import { refreshProgress } from '../../shared/course/queries';
import { useIsLinkedToSection } from '../../shared/course/use-is-linked-to-section';
import { refreshPath, refreshReview } from '../../shared/learning/queries';
import { focusAndScrollTo } from '../../shared/lib/page';
import { showToast } from '../../shared/ui/toasts';

const CHANGED_BY_A_RESULT = [refreshProgress, refreshPath, refreshReview, refreshCertificate];

export function describeResult({ passed, score, attemptsLeft }: GradedAttempt): string {
  if (passed) return `You passed with ${score}%!`;
  return `You scored ${score}%.${attemptsLeft === 0 ? '' : ' Study the material and try again.'}`;
}

/** Reacts to an attempt starting or ending, whether by a button, the clock or another tab. */
export function useAttemptTransitions(
  attempt: QuizAttempt | null | undefined,
  quiz: RefObject<HTMLElement | null>,
) {
  const client = useQueryClient();
  const previous = useRef(attempt);
  const isLinkedToSection = useIsLinkedToSection();

  useEffect(() => {
    const before = previous.current;
    previous.current = attempt;
    if (!attempt) return;
    if (before === undefined) {
      // The page has opened on a running clock, which must not tick away below the fold,
      // unless the learner asked for a section.
      if (attempt.status === 'open' && !isLinkedToSection) focusAndScrollTo(quiz.current);
      return;
    }
    if (before?.id === attempt.id && before.status === attempt.status) return;

    // The control that had the focus has just gone. Someone who is elsewhere is left in peace.
    if (document.activeElement === document.body) focusAndScrollTo(quiz.current);

    if (attempt.status === 'graded') {
      showToast({
        tone: attempt.passed ? 'success' : 'destructive',
        title: attempt.passed ? 'Quiz Passed!' : 'Quiz Not Passed',
        description: describeResult(attempt),
      });
      for (const refresh of CHANGED_BY_A_RESULT) void refresh(client);
    }
  }, [attempt, client, quiz, isLinkedToSection]);
}
