import { useQuery } from '@tanstack/react-query';
import { PencilLine } from 'lucide-react';
import type { CourseModule } from '../../shared/course/course';
import { useCourseId } from '../../shared/course/current-course';
import { listExercises } from '../../shared/exercises/course-exercises';
import { exercisePath } from '../../shared/exercises/paths';
import { playbookQuery } from '../../shared/exercises/queries';
import { PromptCard } from './prompt-card';

export function ReturnedWorkCard({ modules }: { modules: CourseModule[] }) {
  const open = listExercises(modules).filter(
    ({ review, isDone, module }) => review === 'staff' && !isDone && !module.locked,
  );
  const playbook = useQuery({ ...playbookQuery(useCourseId()), enabled: open.length > 0 }).data;
  const work = playbook?.modules.flatMap(({ exercises }) => exercises) ?? [];
  const returned = open.find(({ module, sectionId }) =>
    work.some(
      (each) =>
        each.status === 'returned' && each.moduleId === module.id && each.sectionId === sectionId,
    ),
  );
  if (!returned) return null;

  return (
    <PromptCard
      icon={PencilLine}
      title="Your work was returned"
      text={`Your instructor has commented on “${returned.title}”.`}
      action="Read Comments"
      to={exercisePath(returned.module.id, returned.sectionId)}
    />
  );
}
