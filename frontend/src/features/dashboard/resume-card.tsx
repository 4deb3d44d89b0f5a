import { ArrowRight, Lock } from 'lucide-react';
import {
  actionLabel,
  describeLock,
  isCompleted,
  positionLabel,
  progressPercent,
  type CourseModule,
} from '../../shared/course/course';
import { ModuleArtwork } from '../../shared/course/artwork';
import { pickNextModule, type PathModule } from '../../shared/learning/path';
import { detectDirection } from '../../shared/lib/direction';
import { modulePath } from '../../shared/lib/paths';
import { ButtonLink } from '../../shared/ui/button';
import { ProgressBar } from '../../shared/ui/progress-bar';
import { nextStep } from './course-progress';

interface Props {
  modules: CourseModule[];
  remaining: PathModule[];
  /** Given where the learner has several courses. */
  courseTitle?: string;
}

/** The dashboard's one obvious next action. */
export function ResumeCard({ modules, remaining, courseTitle }: Props) {
  const module = pickNextModule(remaining);
  if (!module) return null;

  const isUnderWay = module.progress !== undefined && !module.locked;
  const opening = modules.some(isCompleted) || module.locked ? 'Up next' : 'Start here';
  const title = isUnderWay ? 'Continue where you left off' : opening;
  const step = isUnderWay && nextStep(module);

  return (
    <section
      aria-label={title}
      className="night-panel grid grid-cols-1 items-center overflow-hidden rounded-3xl md:grid-cols-[7fr_5fr]"
    >
      <div className="min-w-0 p-6 sm:p-10">
        <p className="eyebrow text-on-night-accent">{title}</p>
        {courseTitle && (
          <p className="mt-3 -mb-2 text-sm font-medium text-on-night-muted">
            <bdi>{courseTitle}</bdi>
          </p>
        )}
        <h2 dir={detectDirection(module.title)} className="mt-3 text-2xl text-balance sm:text-3xl">
          {module.title}
        </h2>
        <p className="mt-3 text-on-night-muted">{step ? `Next: ${step}` : module.description}</p>
        {isUnderWay && (
          <div className="mt-5 flex max-w-sm items-center gap-3 text-sm font-medium whitespace-nowrap">
            <ProgressBar percent={progressPercent(module)} label="Module progress" onNight />
            {progressPercent(module)}%
          </div>
        )}
        <div className="mt-6 flex gap-x-5 gap-y-3 max-sm:flex-col sm:items-center">
          <ButtonLink to={modulePath(module.id)} variant="on-night" size="large">
            {actionLabel(module)} <ArrowRight />
          </ButtonLink>
          <p className="flex items-center justify-center gap-1.5 text-sm text-on-night-muted">
            {module.locked && <Lock className="size-4" />}
            {module.locked ? describeLock(module) : positionLabel(module)}
          </p>
        </div>
      </div>
      <ModuleArtwork module={module} className="m-6 rounded-card max-md:hidden" />
    </section>
  );
}
