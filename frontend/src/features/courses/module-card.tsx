import { CircleCheck, Clock, Lock } from 'lucide-react';
import { useId } from 'react';
import { CategoryBadge } from '../../shared/course/category';
import {
  actionLabel,
  describeLock,
  isCompleted,
  minutesLeft,
  positionLabel,
  type CourseModule,
} from '../../shared/course/course';
import { ModuleArtwork } from '../../shared/course/artwork';
import { PathReason } from '../../shared/learning/path-reason';
import { detectDirection } from '../../shared/lib/direction';
import { modulePath } from '../../shared/lib/paths';
import { Badge } from '../../shared/ui/badge';
import { ButtonLink } from '../../shared/ui/button';
import { ProgressBar } from '../../shared/ui/progress-bar';

interface Props {
  module: CourseModule & { reason?: string };
  /** The one to take now, whose button stands out from the rest. */
  isNext: boolean;
  heading?: 'h2' | 'h3';
}

export function ModuleCard({ module, isNext, heading: Heading = 'h2' }: Props) {
  const titleId = useId();
  const { progress } = module;

  return (
    <article
      aria-labelledby={titleId}
      className="card relative flex flex-col overflow-hidden transition-shadow hover:shadow-raised"
    >
      <ModuleArtwork module={module} className="max-sm:aspect-5/2" />
      {module.locked && (
        <p className="absolute top-3 right-3 flex rounded-full ring-1 ring-line-strong/60">
          <Badge>
            <Lock /> Locked
          </Badge>
        </p>
      )}
      <div className="flex flex-1 flex-col gap-3 p-5">
        <p className="flex flex-wrap items-center justify-between gap-2 text-sm text-muted">
          <CategoryBadge category={module.category} />
          <span>{positionLabel(module)}</span>
        </p>
        <Heading dir={detectDirection(module.title)} id={titleId} className="text-lg/snug">
          {module.title}
        </Heading>
        {module.reason && <PathReason>{module.reason}</PathReason>}
        <p dir={detectDirection(module.description)} className="flex-1 text-sm/relaxed text-muted">
          {module.description}
        </p>
        <p className="flex items-center gap-1.5 text-sm text-muted">
          <Clock className="size-4" />
          <span className="flex-1">{module.estimatedMinutes} min</span>
          {isCompleted(module) ? (
            <span className="flex items-center gap-1.5 font-medium text-success">
              <CircleCheck className="size-4" /> Completed
            </span>
          ) : (
            progress && <span>{minutesLeft(module)} min left</span>
          )}
        </p>
        {module.waitsFor && <p className="text-sm font-medium">{describeLock(module)}</p>}
        {progress && (
          <div className="flex items-center gap-3 text-sm font-medium whitespace-nowrap tabular-nums">
            <ProgressBar percent={progress.progressPercentage} label="Module progress" />
            <span>{progress.progressPercentage}%</span>
          </div>
        )}
        <ButtonLink
          to={modulePath(module.id)}
          aria-describedby={titleId}
          variant={isNext && !module.locked ? 'primary' : 'secondary'}
          className="stretched-link mt-1"
        >
          {actionLabel(module)}
        </ButtonLink>
      </div>
    </article>
  );
}
