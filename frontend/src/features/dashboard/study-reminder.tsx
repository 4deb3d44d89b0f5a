import type { Stats } from '@academy/contracts';
import { duration, plural } from '../../shared/lib/format';
import { Panel } from '../../shared/ui/panel';
import { WeekChart } from './week-chart';

function encouragement({ week, currentStreak }: Stats): string {
  if (week.at(-1)?.studied) return 'Today counts towards your streak. Well done.';
  if (currentStreak > 0) return `Finish a section today to keep your ${currentStreak}-day streak.`;
  return 'Finish a section today to start a streak.';
}

export function StudyReminder({ stats }: { stats: Stats }) {
  return (
    <Panel title="Daily Study Reminder">
      <p className="text-muted">
        <span className="text-2xl font-semibold tracking-tight text-ink">
          {plural(stats.studyTimeToday, 'minute')}
        </span>{' '}
        studied today
      </p>
      <p className="mt-1 text-sm text-muted">{encouragement(stats)}</p>
      <WeekChart week={stats.week} />
      <p className="mt-4 flex flex-wrap justify-between gap-x-4 border-t pt-3 text-sm text-muted">
        <span>{duration(stats.totalStudyTime)} in all</span>
        <span>Longest streak: {plural(stats.longestStreak, 'day')}</span>
      </p>
    </Panel>
  );
}
