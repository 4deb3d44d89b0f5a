import { BookOpen } from 'lucide-react';
import { useCourse, type CourseModule } from '../../shared/course/course';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageHeading } from '../../shared/ui/page-heading';
import { Bone, Skeleton } from '../../shared/ui/skeleton';
import { ModuleCard } from './module-card';

const GRID = 'grid grid-cols-1 gap-6 sm:grid-cols-2 lg:grid-cols-3';

const placeholder = (
  <Skeleton className={GRID}>
    <Bone className="h-112" />
    <Bone className="h-112" />
    <Bone className="h-112" />
  </Skeleton>
);

export function CoursesPage() {
  return (
    <div className="page-width py-8 sm:py-10">
      <PageHeading
        title="Learning Modules"
        text="Take them in order, or go straight to the one you need today."
      />
      <Loaded load={useCourse()} what="the modules" placeholder={placeholder}>
        {(modules) => <ModuleGrid modules={modules} />}
      </Loaded>
    </div>
  );
}

function ModuleGrid({ modules }: { modules: CourseModule[] }) {
  if (modules.length === 0) {
    return (
      <Message
        icon={BookOpen}
        title="No modules available yet"
        text="New learning modules will be added soon. Check back later!"
      />
    );
  }

  return (
    <div className={GRID}>
      {modules.map((module) => (
        <ModuleCard key={module.id} module={module} />
      ))}
    </div>
  );
}
