import type { MyCourse } from '@academy/api-types';
import { plural } from '../lib/format';
import { ProgressBar } from '../ui/progress-bar';

/** How far the learner has come in one of their courses. */
export function CourseStanding({ course }: { course: MyCourse }) {
  return (
    <div className="grid gap-1.5">
      <ProgressBar percent={course.percent} label={`Progress in ${course.title}`} />
      <p className="flex justify-between gap-3 text-sm text-muted tabular-nums">
        <span>
          {course.completedCount} of {plural(course.moduleCount, 'module')}
        </span>{' '}
        <span className="font-medium text-ink">{course.percent}%</span>
      </p>
    </div>
  );
}
