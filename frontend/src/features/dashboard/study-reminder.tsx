import type { Stats } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { duration, plural } from '../../shared/lib/format';
import { STUDY_PLAN } from '../../shared/study-plan/paths';
import { studyPlanQuery } from '../../shared/study-plan/queries';
import { Loaded } from '../../shared/ui/loaded';
import { Panel } from '../../shared/ui/panel';
import { ProgressBar } from '../../shared/ui/progress-bar';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { WeekChart } from './week-chart';

function encouragement({ week, currentStreak }: Stats): string {
  if (week.at(-1)?.studied) return 'Today counts towards your streak. Well done.';
  if (currentStreak > 0) return `Finish a section today to keep your ${currentStreak}-day streak.`;
  return 'Finish a section today to start a streak.';
}

const placeholder = (
  <Skeleton className="mt-2">
    <SkeletonBlock className="h-8.5" />
  </Skeleton>
);

export function StudyReminder({ stats }: { stats: Stats }) {
  const plan = useQuery(studyPlanQuery);

  return (
    <Panel
      title="Daily Study Reminder"
      aside={
        <Link to={STUDY_PLAN} className="text-link py-0.5 text-sm">
          Goal and reminders
        </Link>
      }
    >
      <p className="text-muted">
        <span className="text-2xl font-semibold tracking-tight text-ink">
          {plural(stats.studyTimeTodayInAllCourses, 'minute')}
        </span>{' '}
        studied today
      </p>
      <Loaded load={plan} what="your daily goal" heading="h3" placeholder={placeholder}>
        {({ goalMinutes }) => (
          <Goal goal={goalMinutes} minutes={stats.studyTimeTodayInAllCourses} />
        )}
      </Loaded>
      <p className="mt-1 text-sm text-muted">{encouragement(stats)}</p>
      <WeekChart week={stats.week} goal={plan.data?.goalMinutes} />
      <p className="mt-4 flex flex-wrap justify-between gap-x-4 border-t pt-3 text-sm text-muted">
        <span>{duration(stats.totalStudyTime)} in all</span>
        <span>Longest streak: {plural(stats.longestStreak, 'day')}</span>
      </p>
    </Panel>
  );
}

function Goal({ goal, minutes }: { goal: number; minutes: number }) {
  return (
    <div className="mt-2 grid gap-1.5">
      <ProgressBar label="Daily goal" percent={Math.min(100, Math.floor((100 * minutes) / goal))} />
      <p className="text-sm font-medium">
        {minutes >= goal
          ? `You have reached your ${goal}-minute goal.`
          : `${plural(goal - minutes, 'more minute')} to reach your ${goal}-minute goal.`}
      </p>
    </div>
  );
}
