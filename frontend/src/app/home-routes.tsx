import { lazy } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DashboardPage } from '../features/dashboard/dashboard-page';
import { LandingPage } from '../features/landing/landing-page';
import { OnboardingGate } from '../features/onboarding/onboarding-gate';
import { VerificationReminder } from '../features/profile/verification-reminder';
import { useUser } from '../shared/account/user';
import { NoCourseYet } from '../shared/catalogue/no-course-yet';
import { useMyCourses } from '../shared/catalogue/queries';
import { useCurrentCourse } from '../shared/course/current-course';
import { CourseFound } from './current-course/course-guard';

const FrontPage = lazy(() => import('../features/catalogue/front-page'));
const FirstCoursePage = lazy(() => import('../features/catalogue/first-course-page'));

export function VisitorHome() {
  const { hasSeveral, lookup } = useCurrentCourse();
  if (hasSeveral) return <FrontPage />;
  return lookup.data === 'none' ? <NoCourseYet /> : <LandingPage />;
}

export function LearnerHome() {
  const [params] = useSearchParams();
  const { role } = useUser();
  const { hasSeveral } = useCurrentCourse();
  const hasNone = useMyCourses().data?.length === 0;
  const notice = <VerificationReminder />;

  // An admin has every course without owning any.
  if (hasSeveral && hasNone && role !== 'admin' && !params.has('course')) {
    return <FirstCoursePage notice={notice} />;
  }
  return (
    <CourseFound>
      <OnboardingGate>
        <DashboardPage notice={notice} />
      </OnboardingGate>
    </CourseFound>
  );
}
