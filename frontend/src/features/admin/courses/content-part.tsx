import type { Course } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { detectDirection } from '../../../shared/lib/direction';
import { Badge } from '../../../shared/ui/badge';
import { CourseArchive } from '../imports/course-archive';
import { modulesPath } from '../modules/module-dialogs';
import { modulesQuery, type ListedModule } from '../modules/queries';
import { QueryResult } from '../ui/query-result';
import { Actions, EmptyText, Section } from '../ui/section';

export function ContentPart({ course: { id } }: { course: Course }) {
  const modules = useQuery(modulesQuery(id));

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <Section title="Modules">
        <QueryResult load={modules} what="the modules">
          {(list) => <ModuleOutline modules={list} />}
        </QueryResult>
        <Actions>
          <Link to={modulesPath(id)} className="font-medium">
            Add, edit and order the modules
          </Link>
        </Actions>
      </Section>
      <Section title="Course archive">
        <p className="text-muted">
          A ZIP of the course’s details, modules, resources and files. Edit it in your own editor,
          or take it to another academy.
        </p>
        <Actions>
          <CourseArchive courseId={id} />
        </Actions>
      </Section>
    </div>
  );
}

function ModuleOutline({ modules }: { modules: ListedModule[] }) {
  if (modules.length === 0) return <EmptyText>This course has no modules yet.</EmptyText>;

  return (
    <ol className="grid grid-cols-1 gap-1.5">
      {modules.map(({ id, title, chapter, status }, index) => (
        <li key={id} className="wrap-anywhere">
          {chapter && chapter !== modules[index - 1]?.chapter && (
            <div className="eyebrow mt-2 text-muted">{chapter}</div>
          )}
          <span dir={detectDirection(title)}>{title}</span>{' '}
          {status === 'draft' && <Badge tone="warning">Draft</Badge>}
        </li>
      ))}
    </ol>
  );
}
