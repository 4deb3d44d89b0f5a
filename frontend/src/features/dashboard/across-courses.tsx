import type { MyCourse } from '@academy/api-types';
import type { ReactNode } from 'react';
import { CourseSwitcher } from '../../shared/catalogue/course-switcher';
import { useMyCourses } from '../../shared/catalogue/queries';
import { CurrentCourseContext, useCurrentCourse } from '../../shared/course/current-course';
import { Loaded } from '../../shared/ui/loaded';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { CertificateCard } from './certificate-card';
import { CoursePanels } from './course-panels';
import { DashboardData } from './dashboard-data';
import { placeholder, STACK } from './layout';
import { MyCoursesPanel } from './my-courses-panel';
import { ResumeCard } from './resume-card';
import { ReviewCard } from './review-card';
import { WelcomeBanner } from './welcome-banner';

const topPlaceholder = (
  <Skeleton className={STACK}>
    <SkeletonBlock className="h-20" />
    <SkeletonBlock className="h-72" />
  </Skeleton>
);

/** The dashboard among several courses. Its top spans them, and the rest is about the one chosen. */
export function AcrossCourses({ notice }: { notice: ReactNode }) {
  return (
    <Loaded load={useMyCourses()} what="your dashboard" heading="h1" placeholder={placeholder}>
      {(courses) => (
        <div className={STACK}>
          <Top courses={courses} />
          {notice}
          <ReviewCard />
          <MyCoursesPanel courses={courses} />
          <div className="mt-2 -mb-3 flex gap-x-4 gap-y-1 border-t max-sm:flex-col sm:items-center pt-5">
            <p className="eyebrow shrink-0 text-muted">In this course</p>
            <CourseSwitcher path="/" />
          </div>
          <DashboardData what="this course" placeholder={placeholder}>
            {(data) => (
              <>
                <CertificateCard modules={data.modules} />
                <CoursePanels {...data} />
              </>
            )}
          </DashboardData>
        </div>
      )}
    </Loaded>
  );
}

/** The latest with something to study, or else the latest whose rest is still to be bought. */
const pickCourseToResume = (courses: MyCourse[]) =>
  courses.find(({ nextModule }) => nextModule) ??
  courses.find(({ completedCount, moduleCount }) => completedCount < moduleCount);

function Top({ courses }: { courses: MyCourse[] }) {
  const chosen = useCurrentCourse();
  const resumed = pickCourseToResume(courses);
  // The top stays as it is while the learner switches the course below it.
  const { id, extras } = resumed ?? courses[0] ?? chosen;
  const sum = (field: 'completedCount' | 'moduleCount') =>
    courses.reduce((total, course) => total + course[field], 0);

  return (
    <CurrentCourseContext value={{ ...chosen, id, extras }}>
      <DashboardData what="your dashboard" heading="h1" placeholder={topPlaceholder}>
        {({ modules, remaining, stats }) => (
          <>
            <WelcomeBanner
              stats={stats}
              hasStarted={courses.some(({ lastStudiedAt }) => lastStudiedAt)}
              completedCount={sum('completedCount')}
              moduleCount={sum('moduleCount')}
            />
            {resumed && (
              <ResumeCard modules={modules} remaining={remaining} courseTitle={resumed.title} />
            )}
          </>
        )}
      </DashboardData>
    </CurrentCourseContext>
  );
}
