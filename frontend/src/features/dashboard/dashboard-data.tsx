import type { PathStep, Stats } from '@academy/api-types';
import type { ComponentProps, ReactNode } from 'react';
import { combineQueries, type Loadable } from '../../shared/api/combine-queries';
import { useCourse, type CourseModule } from '../../shared/course/course';
import { useStats } from '../../shared/course/queries';
import { orderByPath, type PathModule } from '../../shared/learning/path';
import { usePath } from '../../shared/learning/queries';
import { Loaded } from '../../shared/ui/loaded';

export interface CourseData {
  modules: CourseModule[];
  /** The unfinished ones, best first. */
  remaining: PathModule[];
  stats: Stats;
  path: Loadable<PathStep[]>;
}

interface Props extends Pick<ComponentProps<typeof Loaded>, 'what' | 'heading' | 'placeholder'> {
  children: (data: CourseData) => ReactNode;
}

/** Loads what the dashboard shows of the course that it is in. */
export function DashboardData({ children, ...states }: Props) {
  const path = usePath();
  const load = combineQueries(useCourse(), useStats(), (modules, stats) => ({ modules, stats }));

  return (
    <Loaded load={load} {...states}>
      {/* The path is waited for, so that modules do not change places, but it may fail. */}
      {(data) =>
        path.isFetched
          ? children({ ...data, path, remaining: orderByPath(data.modules, path.data ?? []) })
          : states.placeholder
      }
    </Loaded>
  );
}
