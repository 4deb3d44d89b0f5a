import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { isCompleted, useCourse, type CourseModule } from '../../shared/course/course';
import { PATH_TAB } from '../../shared/learning/path';
import { duration, plural } from '../../shared/lib/format';
import { useSite } from '../../shared/site/queries';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageHeading } from '../../shared/ui/page-heading';
import { Tabs } from '../../shared/ui/tabs';
import { ModuleChapters } from './module-chapters';
import { gridPlaceholder } from './module-grid';
import { MyPath } from './my-path';

export function CoursesPage({ download }: { download: ReactNode }) {
  const isSequential = useSite().data?.course?.sequential ?? false;

  return (
    <div className="page-width py-8 sm:py-10">
      <PageHeading
        title="Learning Modules"
        text={
          isSequential
            ? 'Take them in order. Each opens when you have completed the one before.'
            : 'Take them in order, or go straight to the one you need today.'
        }
      />
      <Loaded load={useCourse()} what="the modules" placeholder={gridPlaceholder}>
        {(modules) => <Course modules={modules} isSequential={isSequential} download={download} />}
      </Loaded>
    </div>
  );
}

interface CourseProps {
  modules: CourseModule[];
  isSequential: boolean;
  download: ReactNode;
}

function Course({ modules, isSequential, download }: CourseProps) {
  if (modules.length === 0) {
    return (
      <Message
        icon={BookOpen}
        title="No modules available yet"
        text="New learning modules will be added soon. Check back later!"
      />
    );
  }

  const minutes = modules.reduce((sum, module) => sum + module.estimatedMinutes, 0);

  return (
    <div className="sm:**:[[role=tablist]]:max-w-xs">
      <div className="-mt-4 mb-5 flex justify-between gap-x-6 gap-y-1 max-sm:flex-col sm:items-center">
        <p className="text-sm font-medium">
          {plural(modules.length, 'module')} · {duration(minutes)} in all ·{' '}
          {modules.filter(isCompleted).length} completed
        </p>
        {download}
      </div>
      {isSequential ? (
        <ModuleChapters modules={modules} />
      ) : (
        <Tabs
          label="Order of the modules"
          tabs={[
            { id: 'course', label: 'Course order', content: <ModuleChapters modules={modules} /> },
            { id: PATH_TAB, label: 'My path', content: <MyPath modules={modules} /> },
          ]}
        />
      )}
    </div>
  );
}
