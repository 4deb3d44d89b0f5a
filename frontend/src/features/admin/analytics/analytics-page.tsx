import { ALL_COURSES } from '@academy/contracts/course-id';
import { useQuery } from '@tanstack/react-query';
import { Segmented } from 'antd';
import { useCan } from '../../../shared/account/use-can';
import { CourseSelect } from '../courses/course-select';
import { useChosenCourse } from '../courses/use-chosen-course';
import { Page } from '../ui/page';
import { Permitted } from '../ui/permitted';
import { QueryResult } from '../ui/query-result';
import { useListParams } from '../ui/use-list-params';
import { UserStatCards } from '../users/user-stat-cards';
import { ActiveLearners } from './active-learners';
import { CourseFigures } from './course-figures';
import { DropOffs } from './drop-offs';
import { FunnelPanel } from './funnel-panel';
import { MentorGaps } from './mentor-gaps';
import { MentorUsagePanel } from './mentor-usage-panel';
import { MissedQuestions } from './missed-questions';
import { reportQuery } from './queries';
import { RevenuePanel } from './revenue-panel';

const PERIODS = [
  { value: '7', label: '7 days' },
  { value: '30', label: '30 days' },
  { value: '90', label: '90 days' },
  { value: '365', label: '1 year' },
];

export default function AnalyticsPage() {
  const { filters, change } = useListParams();
  const period = PERIODS.find(({ value }) => value === filters.days)?.value ?? '30';
  const { courseId } = useChosenCourse();
  const isOfAll = courseId === ALL_COURSES;
  const scope = { days: Number(period), courseId };
  const report = useQuery(reportQuery(scope));
  const maySeeAll = useCan('reports:read', ALL_COURSES);
  const choose = (course: string) => {
    change({ course, module: undefined, product: undefined });
  };
  const chooseAll = () => {
    choose(ALL_COURSES);
  };

  return (
    <Page
      title="Analytics"
      actions={
        <CourseSelect
          value={isOfAll ? undefined : courseId}
          onChange={choose}
          onClear={maySeeAll ? chooseAll : undefined}
        />
      }
    >
      <Permitted to="users:statistics">
        <UserStatCards />
      </Permitted>
      {!isOfAll && <CourseFigures courseId={courseId} />}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Segmented
          aria-label="Period"
          options={PERIODS}
          value={period}
          onChange={(days) => {
            change({ days });
          }}
        />
        <span className="text-muted">Up to and including today. Days are in UTC.</span>
      </div>
      <QueryResult load={report} what="the reports">
        {({ revenue, funnel, active, dropOff }) => (
          <div
            aria-busy={report.isPlaceholderData}
            className="grid grid-cols-1 gap-5 transition-opacity aria-busy:opacity-50"
          >
            <Permitted to="revenue:read">
              <RevenuePanel reports={revenue} scope={scope} />
            </Permitted>
            <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
              <FunnelPanel funnel={funnel} />
              <ActiveLearners active={active} />
              {!isOfAll && <DropOffs courseId={courseId} dropOffs={dropOff} />}
              <MissedQuestions scope={scope} />
            </div>
          </div>
        )}
      </QueryResult>
      <MentorUsagePanel scope={scope} />
      <MentorGaps courseId={courseId} />
    </Page>
  );
}
