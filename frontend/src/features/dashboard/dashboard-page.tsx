import type { ReactNode } from 'react';
import { isCompleted } from '../../shared/course/course';
import { useCurrentCourse } from '../../shared/course/current-course';
import { PageTitle } from '../../shared/ui/page-title';
import { AcrossCourses } from './across-courses';
import { CertificateCard } from './certificate-card';
import { CoursePanels } from './course-panels';
import { DashboardData } from './dashboard-data';
import { placeholder, STACK } from './layout';
import { ResumeCard } from './resume-card';
import { ReviewCard } from './review-card';
import { WelcomeBanner } from './welcome-banner';

export function DashboardPage({ notice }: { notice: ReactNode }) {
  const { hasSeveral } = useCurrentCourse();

  return (
    <div className="page-width py-6 sm:py-10">
      <PageTitle>Dashboard</PageTitle>
      {hasSeveral ? <AcrossCourses notice={notice} /> : <OneCourse notice={notice} />}
    </div>
  );
}

function OneCourse({ notice }: { notice: ReactNode }) {
  return (
    <DashboardData what="your dashboard" heading="h1" placeholder={placeholder}>
      {(data) => (
        <div className={STACK}>
          <WelcomeBanner
            stats={data.stats}
            hasStarted={data.modules.some((module) => module.progress)}
            completedCount={data.modules.filter(isCompleted).length}
            moduleCount={data.modules.length}
          />
          <ResumeCard modules={data.modules} remaining={data.remaining} />
          <CertificateCard modules={data.modules} />
          {notice}
          <ReviewCard />
          <CoursePanels {...data} />
        </div>
      )}
    </DashboardData>
  );
}
