import type { ReviewQuestion } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { BookOpen } from 'lucide-react';
import { Link } from 'react-router-dom';
import { modulesQuery } from '../../shared/course/queries';
import { modulePath } from '../../shared/lib/paths';

interface Props {
  question: ReviewQuestion;
  sectionId: string | null;
}

export function TaughtIn({ question: { courseId, moduleId }, sectionId }: Props) {
  const module = useQuery(modulesQuery(courseId)).data?.find(({ id }) => id === moduleId);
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
