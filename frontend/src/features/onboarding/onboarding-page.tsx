import type { Onboarding } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { useOptionalUser } from '../../shared/account/user';
import type { Answers } from '../../shared/onboarding/stored-answers';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { onboardingQuery } from './queries';
import { Questionnaire } from './questionnaire';

function toAnswers(onboarding: Onboarding | undefined): Answers | null {
  if (!onboarding || 'skipped' in onboarding) return null;
  return { ...onboarding, phone: onboarding.phone ?? '' };
}

export default function OnboardingPage() {
  const user = useOptionalUser();
  // The saved answers only fill in the form, so it opens without them if they cannot be read.
  const saved = useQuery({ ...onboardingQuery, enabled: user !== null });

  return (
    <div className="mx-auto max-w-3xl px-4 py-5 sm:px-6 sm:py-10">
      <PageTitle>Start Your AI Journey</PageTitle>
      {user && !saved.isFetched ? (
        <Skeleton className="grid gap-6">
          <SkeletonBlock className="h-12" />
          <SkeletonBlock className="h-120" />
        </Skeleton>
      ) : (
        <Questionnaire user={user} saved={toAnswers(saved.data)} />
      )}
    </div>
  );
}
