import { isStaff } from '@academy/contracts/access';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useUser } from '../../shared/account/user';
import { pathInCourse, useCurrentCourse, useHasExtra } from '../../shared/course/current-course';
import { readStoredAnswersIn } from '../../shared/onboarding/stored-answers';
import { onboardingQuery } from './queries';

/** Sends a learner who has never been asked to onboarding. A slow or failed read holds up nothing. */
export function OnboardingGate({ children }: { children: ReactNode }) {
  const user = useUser();
  const { id: courseId, hasSeveral } = useCurrentCourse();
  // Where there are several, a course has no claim on someone who has not chosen it.
  const isTheirs = !hasSeveral || user.courseIds.includes(courseId);
  const enabled = useHasExtra('onboarding') && isTheirs && !isStaff(user);
  const { data } = useQuery({ ...onboardingQuery(courseId), enabled });

  return enabled && data === null && !readStoredAnswersIn(courseId, user) ? (
    <Navigate to={pathInCourse('/onboarding', courseId)} replace />
  ) : (
    children
  );
}
