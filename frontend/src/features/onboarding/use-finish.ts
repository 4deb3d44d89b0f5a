import type { User } from '@academy/api-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { inCourse } from '../../shared/course/current-course';
import { useAfterOnboarding } from '../../shared/onboarding/start-path';
import { storedAnswers, type Answers } from '../../shared/onboarding/stored-answers';
import { showToast } from '../../shared/ui/toasts';
import { saveAnswers } from './queries';
import { storedDraft } from './use-draft';

const REDIRECT_DELAY_MS = 1500;

export function reportFailedSave() {
  showToast({
    tone: 'destructive',
    title: 'Error',
    description: 'Failed to save onboarding data. Please try again.',
  });
}

/** Keeps the answers, and after a moment leads to pricing, or past it if there is nothing to buy. */
export function useFinish(courseId: string, user: User | null) {
  const client = useQueryClient();
  const navigate = useNavigate();
  const { seesPlans, path: nextPath } = useAfterOnboarding();

  const saving = useMutation({
    async mutationFn(answers: Answers) {
      if (user) await saveAnswers(client, courseId, answers);
      const isStored = storedAnswers.write({
        ...answers,
        savedFor: user?.id ?? '',
        ...inCourse(courseId),
      });
      // The answers are lost, but that is no reason to keep a visitor from buying.
      if (!isStored && !user) reportFailedSave();
      storedDraft(courseId, user?.id).write(null);
    },
    onError: reportFailedSave,
  });

  useEffect(() => {
    if (!saving.isSuccess) return;
    const timer = setTimeout(() => void navigate(nextPath), REDIRECT_DELAY_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [saving.isSuccess, navigate, nextPath]);

  return { saving, seesPlans };
}
