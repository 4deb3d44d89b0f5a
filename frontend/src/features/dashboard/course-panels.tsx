import { useHasExtra } from '../../shared/course/current-course';
import { ContinueLearning } from './continue-learning';
import type { CourseData } from './dashboard-data';
import { PANELS } from './layout';
import { LearningProgress } from './learning-progress';
import { PlaybookCard } from './playbook-card';
import { QuickActions } from './quick-actions';
import { ReturnedWorkCard } from './returned-work-card';
import { StudyReminder } from './study-reminder';
import { SuccessStories } from './success-stories';
import { ToolsPanel } from './tools-panel';

/** The lower part of the dashboard, which is about one course. */
export function CoursePanels({ modules, remaining, stats, path }: CourseData) {
  const hasTools = useHasExtra('tools');
  const hasCaseStudies = useHasExtra('caseStudies');

  return (
    <>
      <ReturnedWorkCard modules={modules} />
      <ContinueLearning remaining={remaining} path={path} />
      <PlaybookCard modules={modules} />
      <div className={PANELS}>
        <LearningProgress modules={modules} />
        <StudyReminder stats={stats} />
      </div>
      <div className="grid grid-cols-1 gap-6 empty:hidden md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
        {hasTools && <ToolsPanel />}
        {hasCaseStudies && <SuccessStories />}
      </div>
      <QuickActions />
    </>
  );
}
