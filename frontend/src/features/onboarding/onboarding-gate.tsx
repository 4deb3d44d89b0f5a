import { isStaff } from '@academy/contracts/access';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useUser } from '../../shared/account/user';
import { useHasExtra } from '../../shared/course/current-course';
import { readStoredAnswers } from '../../shared/onboarding/stored-answers';
import { onboardingQuery } from './queries';

/** Sends a learner who has never been asked to onboarding. A slow or failed read holds up nothing. */
export function OnboardingGate({ children }: { children: ReactNode }) {
  const user = useUser();
  const { data } = useQuery(onboardingQuery);
  const hasOnboarding = useHasExtra('onboarding');
  if (isStaff(user) || !hasOnboarding) return children;
  return data === null && !readStoredAnswers(user) ? (
    <Navigate to="/onboarding" replace />
  ) : (
    children
  );
}
