import { ArrowRight, ListChecks, Lock, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { ModuleArtwork } from '../../shared/course/artwork';
import { describeLock, type CourseModule } from '../../shared/course/course';
import { detectDirection } from '../../shared/lib/direction';
import { plural } from '../../shared/lib/format';
import { modulePath } from '../../shared/lib/paths';
import { ButtonLink } from '../../shared/ui/button';
import { Panel } from '../../shared/ui/panel';
import { CourseOffer } from './course-offer';
import { ModuleHeader } from './module-header';
import { Objectives } from './objectives';

interface Props {
  module: CourseModule;
  /** The learner has the course, and an earlier module to complete. */
  isWaiting: boolean;
}

export function LockedModule({ module, isWaiting }: Props) {
  const { waitsFor } = module;
  const wait = waitsFor ? describeLock(module) : 'Complete the modules before this one first';

  return (
    <div className="page-width py-6 sm:py-8">
      <ModuleHeader module={module} />
      <section className="night-panel grid grid-cols-1 items-center overflow-hidden rounded-3xl md:grid-cols-[7fr_5fr]">
        <div className="min-w-0 p-6 sm:p-10">
          <p className="eyebrow flex items-center gap-2 text-on-night-accent">
            <Lock className="size-4" /> Locked
          </p>
          <h2 className="mt-3 text-2xl text-balance">
            {isWaiting ? wait : 'This module is part of the full course'}
          </h2>
          <p dir={detectDirection(module.description)} className="mt-3 text-on-night-muted">
            {module.description}
          </p>
          {!isWaiting && <CourseOffer />}
          {isWaiting && waitsFor && (
            <ButtonLink
              to={modulePath(waitsFor.id)}
              variant="on-night"
              className="mt-6 max-sm:w-full"
            >
              Go to that module <ArrowRight />
            </ButtonLink>
          )}
        </div>
        <ModuleArtwork module={module} className="max-md:order-first md:m-6 md:rounded-card" />
      </section>
      <div className="mt-6 grid grid-cols-1 items-start gap-6 md:grid-cols-2">
        <Panel title="What is inside">
          <ol className="-mb-3 divide-y">
            {module.hasVideo && <Item mark={<Play />} title="Module video" />}
            {module.content.sections.map(({ id, title, estimatedMinutes }, index) => (
              <Item key={id} mark={index + 1} title={title} note={`${estimatedMinutes} min`} />
            ))}
            {module.quiz && (
              <Item
                mark={<ListChecks />}
                title="Module Quiz"
                note={plural(module.quiz.questionCount, 'question')}
              />
            )}
          </ol>
        </Panel>
        <Objectives objectives={module.objectives} />
      </div>
    </div>
  );
}

function Item({ mark, title, note }: { mark: ReactNode; title: string; note?: string }) {
  return (
    <li className="flex items-center gap-3 py-3">
      <span className="grid size-7 shrink-0 place-items-center rounded-full bg-sunken text-xs font-semibold text-muted [&>svg]:size-3.5">
        {mark}
      </span>
      <span dir={detectDirection(title)} className="min-w-0 flex-1 font-medium">
        {title}
      </span>
      <span className="shrink-0 text-sm text-muted">{note}</span>
    </li>
  );
}
