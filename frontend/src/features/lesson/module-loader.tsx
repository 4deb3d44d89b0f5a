import type { ModuleWithLessons } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { combineQueries } from '../../shared/api/combine-queries';
import { useCurrentCourse } from '../../shared/course/current-course';
import { useModules, useProgress } from '../../shared/course/queries';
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
  const load = combineQueries(useQuery(moduleQuery(id)), useProgress(), (module) => module);

  return (
    <Loaded load={load} what="this module" heading="h1" placeholder={<ModuleSkeleton />}>
      {(module) => {
        if (module === 'locked') return <Outline id={id} />;
        return module === 'unknown' ? <ModuleNotFound /> : children(module);
      }}
    </Loaded>
  );
}

function Outline({ id }: { id: string }) {
  const { lookup } = useCurrentCourse();
  const list = combineQueries(lookup, useModules(), (_, modules) => modules);

  return (
    <Loaded load={list} what="this module" heading="h1" placeholder={<ModuleSkeleton />}>
      {(modules) => {
        const module = modules.find((each) => each.id === id);
        return module ? <LockedModule module={module} /> : <ModuleNotFound />;
      }}
    </Loaded>
  );
}
