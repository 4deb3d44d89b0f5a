import type { ModuleSummary } from '@academy/api-types';
import { pathInCourse, useCurrentCourse } from '../../shared/course/current-course';
import { ModuleTitle } from '../../shared/course/module-title';
import { isolated } from '../../shared/lib/direction';
import { useSite } from '../../shared/site/queries';
import { BackLink } from '../../shared/ui/back-link';
import { PageTitle } from '../../shared/ui/page-title';
import { ProgressBar } from '../../shared/ui/progress-bar';

export function ModuleHeader({ module, percent }: { module: ModuleSummary; percent?: number }) {
  const { hasSeveral } = useCurrentCourse();
  const courseTitle = useSite().data?.course?.title;

  return (
    <div className="mb-6 sm:mb-8">
      <PageTitle>{module.title}</PageTitle>
      <BackLink to={pathInCourse('/courses', module.courseId)}>
        {hasSeveral ? `Back to ${isolated(courseTitle ?? 'the course')}` : 'Back to Courses'}
      </BackLink>
      <div className="mt-3 flex justify-between gap-x-10 gap-y-4 max-md:flex-col md:items-end">
        <ModuleTitle module={module} />
        {percent !== undefined && (
          <div className="flex shrink-0 items-center gap-3 text-sm font-medium whitespace-nowrap tabular-nums md:w-72">
            <ProgressBar percent={percent} label="Module progress" />
            <span>{percent}% complete</span>
          </div>
        )}
      </div>
    </div>
  );
}
