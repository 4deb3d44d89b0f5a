import type { User } from '@academy/api-types';
import { isOpenToAll } from '@academy/contracts/access';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { useHasCourse } from '../../shared/course/use-has-course';
import { storedAnswers, type Answers } from '../../shared/onboarding/stored-answers';
import { useSite } from '../../shared/site/queries';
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
export function useFinish(user: User | null) {
  const client = useQueryClient();
  const navigate = useNavigate();
  const { data: site } = useSite();
  const isOpen = site !== undefined && isOpenToAll(site.accessMode);
  const hasCourse = useHasCourse();
  const seesPlans = user ? !hasCourse : !isOpen;
  const pastPricing = user ? '/dashboard' : '/register';
  const nextPath = seesPlans ? '/pricing' : pastPricing;

  const saving = useMutation({
    async mutationFn(answers: Answers) {
      if (user) await saveAnswers(client, answers);
      const isStored = storedAnswers.write({ ...answers, savedFor: user?.id ?? '' });
      // The answers are lost, but that is no reason to keep a visitor from buying.
      if (!isStored && !user) reportFailedSave();
      storedDraft(user?.id).write(null);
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
