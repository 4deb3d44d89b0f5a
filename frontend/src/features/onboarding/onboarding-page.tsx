import type { CourseOutline, Onboarding, User } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { useOptionalUser } from '../../shared/account/user';
import { journeyName } from '../../shared/onboarding/journey-name';
import type { Answers } from '../../shared/onboarding/stored-answers';
import { useSite } from '../../shared/site/queries';
import { Loaded } from '../../shared/ui/loaded';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { onboardingQuery } from './queries';
import { Questionnaire } from './questionnaire';

const placeholder = (
  <Skeleton className="grid gap-6">
    <SkeletonBlock className="h-12" />
    <SkeletonBlock className="h-120" />
  </Skeleton>
);

function toAnswers(onboarding: Onboarding | undefined): Answers | null {
  if (!onboarding || 'skipped' in onboarding) return null;
  return { ...onboarding, phone: onboarding.phone ?? '' };
}

export default function OnboardingPage() {
  const user = useOptionalUser();

  return (
    <div className="mx-auto max-w-3xl px-4 py-5 sm:px-6 sm:py-10">
      <Loaded load={useSite()} what="the questions" heading="h1" placeholder={placeholder}>
        {({ course }) => course && <CourseQuestions course={course} user={user} />}
      </Loaded>
    </div>
  );
}

function CourseQuestions({ course, user }: { course: CourseOutline; user: User | null }) {
  // The saved answers only fill in the form, so it opens without them if they cannot be read.
  const saved = useQuery({ ...onboardingQuery(course.id), enabled: user !== null });

  return (
    <>
      <PageTitle>{`Start Your ${journeyName(course)}`}</PageTitle>
      {user && !saved.isFetched ? (
        placeholder
      ) : (
        <Questionnaire course={course} user={user} saved={toAnswers(saved.data)} />
      )}
    </>
  );
}
