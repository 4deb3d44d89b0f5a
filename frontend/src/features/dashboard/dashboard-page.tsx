import type { Stats } from '@academy/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { together } from '../../shared/api/together';
import { useCourse, type CourseModule } from '../../shared/course/course';
import { statsQuery } from '../../shared/course/queries';
import { Loaded } from '../../shared/ui/loaded';
import { PageTitle } from '../../shared/ui/page-title';
import { Bone, Skeleton } from '../../shared/ui/skeleton';
import { ContinueLearning } from './continue-learning';
import { LearningProgress } from './learning-progress';
import { ResumeCard } from './resume-card';
import { StudyReminder } from './study-reminder';
import { WelcomeBanner } from './welcome-banner';

const STACK = 'grid grid-cols-1 gap-6';
const PANELS = 'grid grid-cols-1 gap-6 md:grid-cols-2';

const placeholder = (
  <Skeleton className={STACK}>
    <Bone className="h-20" />
    <Bone className="h-72" />
    <div className={PANELS}>
      <Bone className="h-64" />
      <Bone className="h-64" />
    </div>
  </Skeleton>
);

export function DashboardPage({ notice }: { notice: ReactNode }) {
  const load = together(useCourse(), useQuery(statsQuery), (modules, stats) => ({
    modules,
    stats,
  }));

  return (
    <div className="page-width py-6 sm:py-10">
      <PageTitle>Dashboard</PageTitle>
      <Loaded load={load} what="your dashboard" heading="h1" placeholder={placeholder}>
        {(data) => <Dashboard {...data} notice={notice} />}
      </Loaded>
    </div>
  );
}

interface Props {
  modules: CourseModule[];
  stats: Stats;
  notice: ReactNode;
}

function Dashboard({ modules, stats, notice }: Props) {
  return (
    <div className={STACK}>
      <WelcomeBanner modules={modules} stats={stats} />
      <ResumeCard modules={modules} />
      {notice}
      <ContinueLearning modules={modules} />
      <div className={PANELS}>
        <LearningProgress modules={modules} />
        <StudyReminder stats={stats} />
      </div>
    </div>
  );
}
