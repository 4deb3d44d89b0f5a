import type { Exercise } from '@academy/api-types';
import { PencilLine } from 'lucide-react';
import { type ReactNode, type Ref, useId } from 'react';
import { EXERCISE_ID } from '../../shared/exercises/paths';
import { detectDirection } from '../../shared/lib/direction';
import { LessonText } from '../../shared/markdown/lesson-text';
import { Badge } from '../../shared/ui/badge';

interface Props {
  exercise: Exercise;
  badge?: ReactNode;
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}

/** An exercise's title and brief, around whatever is done with it. */
export function ExerciseFrame({ exercise, badge, ref, children }: Props) {
  const titleId = useId();
  return (
    <section
      ref={ref}
      id={EXERCISE_ID}
      tabIndex={-1}
      data-aside
      aria-labelledby={titleId}
      className="mt-10 scroll-mt-4 rounded-card border bg-canvas p-4 max-sm:-mx-3 sm:p-6"
    >
      <p className="flex flex-wrap items-center gap-2 text-sm text-muted">
        <span className="flex items-center gap-1.5 font-semibold text-brand-ink">
          <PencilLine className="size-4" /> Exercise
        </span>
        {exercise.estimatedMinutes > 0 && <span>· {exercise.estimatedMinutes} min</span>}
        {exercise.required && <Badge>Required</Badge>}
        {badge}
      </p>
      <h3 id={titleId} dir={detectDirection(exercise.title)} className="mt-2 text-xl">
        {exercise.title}
      </h3>
      <div className="mt-2 mb-5 [&_.lesson]:font-sans [&_.lesson]:text-base/relaxed">
        <LessonText markdown={exercise.brief} />
      </div>
      {children}
    </section>
  );
}
