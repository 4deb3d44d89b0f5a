import type { ModuleWithLessons } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { combineQueries } from '../../shared/api/combine-queries';
import { useCourse } from '../../shared/course/course';
import { useCurrentCourse } from '../../shared/course/current-course';
import { useProgress } from '../../shared/course/queries';
import { Loaded } from '../../shared/ui/loaded';
import { LockedModule } from './locked-module';
import { ModuleNotFound } from './module-not-found';
import { ModuleSkeleton } from './module-skeleton';
import { moduleQuery } from './queries';

interface Props {
  id: string;
  children: (module: ModuleWithLessons) => ReactNode;
}

/** Loads a module and the learner's progress, or shows why it cannot be studied. */
export function ModuleLoader({ id, children }: Props) {
  const answer = useQuery(moduleQuery(id));
  const withProgress = combineQueries(answer, useProgress(), (module) => module);
  // A refusal is shown whatever becomes of the progress, which may be of no course at all.
  const load = typeof answer.data === 'string' ? answer : withProgress;

  return (
    <Loaded load={load} what="this module" heading="h1" placeholder={<ModuleSkeleton />}>
      {(module) => {
        if (module === 'unknown') return <ModuleNotFound />;
        if (typeof module === 'string') return <Outline id={id} isWaiting={module === 'waiting'} />;
        return children(module);
      }}
    </Loaded>
  );
}

function Outline({ id, isWaiting }: { id: string; isWaiting: boolean }) {
  const { lookup } = useCurrentCourse();
  const list = combineQueries(lookup, useCourse(), (_, modules) => modules);

  return (
    <Loaded load={list} what="this module" heading="h1" placeholder={<ModuleSkeleton />}>
      {(modules) => {
        const module = modules.find((each) => each.id === id);
        return module ? <LockedModule module={module} isWaiting={isWaiting} /> : <ModuleNotFound />;
      }}
    </Loaded>
  );
}
