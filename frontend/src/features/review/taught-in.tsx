import { BookOpen } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useModules } from '../../shared/course/queries';
import { modulePath } from '../../shared/lib/paths';

export function TaughtIn({ moduleId, sectionId }: { moduleId: string; sectionId: string | null }) {
  const module = useModules().data?.find(({ id }) => id === moduleId);
  const section = module?.content.sections.find(({ id }) => id === sectionId);

  return (
    <p className="flex gap-2 text-sm text-muted">
      <BookOpen className="h-lh w-4 shrink-0" />
      <span className="min-w-0">
        Taught in{' '}
        <Link to={modulePath(moduleId, sectionId ?? undefined)} className="text-link">
          <bdi>{section?.title ?? module?.title ?? 'this lesson'}</bdi>
        </Link>
      </span>
    </p>
  );
}
