import { groupByChapter } from '../../shared/course/chapters';
import { isCompleted, type CourseModule } from '../../shared/course/course';
import { pickNextModule } from '../../shared/learning/path';
import { detectDirection } from '../../shared/lib/direction';
import { ModuleGrid } from './module-grid';

/** The modules in course order, under the headings of their chapters. */
export function ModuleChapters({ modules }: { modules: CourseModule[] }) {
  const next = pickNextModule(modules);

  return (
    <div className="grid grid-cols-1 gap-10">
      {groupByChapter(modules).map(({ title, modules: members }, index) => (
        <div key={index}>
          {title && (
            <div className="mb-4 flex items-baseline justify-between gap-4">
              <h2 dir={detectDirection(title)} className="min-w-0 text-xl">
                {title}
              </h2>
              <p className="shrink-0 text-sm text-muted">
                {members.filter(isCompleted).length} of {members.length} completed
              </p>
            </div>
          )}
          <ModuleGrid modules={members} next={next} heading={title ? 'h3' : 'h2'} />
        </div>
      ))}
    </div>
  );
}
