import type { Exercise, ModuleWithLessons, WorkStatus } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'react-router-dom';
import { isEmpty } from '../../shared/exercises/draft';
import { EXERCISE_ID } from '../../shared/exercises/paths';
import { workQuery } from '../../shared/exercises/queries';
import { focusAndScrollTo } from '../../shared/lib/page';
import { Badge } from '../../shared/ui/badge';
import { Button } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { ExerciseFrame } from './exercise-frame';
import { useDraft } from './use-work-editor';
import { WorkForm } from './work-form';

const BADGES: Partial<Record<WorkStatus, ReactNode>> = {
  completed: <Badge tone="success">Finished</Badge>,
  passed: <Badge tone="success">Passed</Badge>,
  submitted: <Badge tone="brand">Handed in</Badge>,
  returned: <Badge tone="warning">Returned</Badge>,
};

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-11" />
  </Skeleton>
);

interface Props {
  module: ModuleWithLessons;
  sectionId: string;
  exercise: Exercise;
}

/** Its fields stay folded away until the learner starts it. Give it its section's id as its key. */
export function ExerciseCard({ module, sectionId, exercise }: Props) {
  const ref = { moduleId: module.id, sectionId };
  const load = useQuery(workQuery(ref));
  const { draft } = useDraft(ref);
  const card = useRef<HTMLElement>(null);
  const location = useLocation();
  const isLinkedTo = location.hash === `#${EXERCISE_ID}`;
  const status = load.data?.status ?? 'not_started';

  const [isOpen, setOpen] = useState(false);
  if (!isOpen && (isLinkedTo || status !== 'not_started' || !isEmpty(draft))) setOpen(true);

  // Only once it has its height, and after the lesson has moved to the top of the section.
  useEffect(() => {
    if (!isLinkedTo || !load.isFetched) return undefined;
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => {
        focusAndScrollTo(card.current);
      });
    });
    return () => {
      cancelAnimationFrame(frame);
    };
  }, [location, isLinkedTo, load.isFetched]);

  function start() {
    flushSync(() => {
      setOpen(true);
    });
    card.current?.focus({ preventScroll: true });
  }

  return (
    <ExerciseFrame ref={card} exercise={exercise} badge={BADGES[status]}>
      <Loaded load={load} what="your work" heading="h3" placeholder={placeholder}>
        {(work) =>
          isOpen ? (
            <WorkForm exercise={exercise} work={work} sections={module.content.sections} />
          ) : (
            <Button className="max-sm:w-full" onClick={start}>
              Start exercise
            </Button>
          )
        }
      </Loaded>
    </ExerciseFrame>
  );
}
