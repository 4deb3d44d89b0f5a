import type { PathStep, Stats } from '@academy/api-types';
import type { ReactNode } from 'react';
import { combineQueries, type Loadable } from '../../shared/api/combine-queries';
import { useCourse, type CourseModule } from '../../shared/course/course';
import { useStats } from '../../shared/course/queries';
import { orderByPath } from '../../shared/learning/path';
import { usePath } from '../../shared/learning/queries';
import { Loaded } from '../../shared/ui/loaded';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { CertificateCard } from './certificate-card';
import { ContinueLearning } from './continue-learning';
import { LearningProgress } from './learning-progress';
import { QuickActions } from './quick-actions';
import { ResumeCard } from './resume-card';
import { ReviewCard } from './review-card';
import { StudyReminder } from './study-reminder';
import { SuccessStories } from './success-stories';
import { ToolsPanel } from './tools-panel';
import { WelcomeBanner } from './welcome-banner';

const STACK = 'grid grid-cols-1 gap-6';
const PANELS = 'grid grid-cols-1 gap-6 md:grid-cols-2';

const placeholder = (
  <Skeleton className={STACK}>
    <SkeletonBlock className="h-20" />
    <SkeletonBlock className="h-72" />
    <div className={PANELS}>
      <SkeletonBlock className="h-64" />
      <SkeletonBlock className="h-64" />
    </div>
  </Skeleton>
);

export function DashboardPage({ notice }: { notice: ReactNode }) {
  const path = usePath();
  const load = combineQueries(useCourse(), useStats(), (modules, stats) => ({
    modules,
    stats,
  }));

  return (
    <div className="page-width py-6 sm:py-10">
      <PageTitle>Dashboard</PageTitle>
      <Loaded load={load} what="your dashboard" heading="h1" placeholder={placeholder}>
        {/* The path is waited for, so that modules do not change places, but it may fail. */}
        {(data) =>
          path.isFetched ? <Dashboard {...data} path={path} notice={notice} /> : placeholder
        }
      </Loaded>
    </div>
  );
}

interface Props {
  modules: CourseModule[];
  stats: Stats;
  path: Loadable<PathStep[]>;
  notice: ReactNode;
}

function Dashboard({ modules, stats, path, notice }: Props) {
  const remaining = orderByPath(modules, path.data ?? []);

  return (
    <div className={STACK}>
      <WelcomeBanner modules={modules} stats={stats} />
      <ResumeCard modules={modules} remaining={remaining} />
      <CertificateCard modules={modules} />
      {notice}
      <ReviewCard />
      <ContinueLearning remaining={remaining} path={path} />
      <div className={PANELS}>
        <LearningProgress modules={modules} />
        <StudyReminder stats={stats} />
      </div>
      <div className="grid grid-cols-1 gap-6 md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
        <ToolsPanel />
        <SuccessStories />
      </div>
      <QuickActions />
    </div>
  );
}
