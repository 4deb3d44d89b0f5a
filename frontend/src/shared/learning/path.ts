import type { PathStep } from '@academy/api-types';
import { isCompleted, sortUnfinished, type CourseModule } from '../course/course';

export const PATH_TAB = 'path';
export const MY_PATH = `/courses?tab=${PATH_TAB}`;

export interface PathModule extends CourseModule {
  reason?: string;
}

/**
 * The unfinished modules, best first. The path and the progress are read apart, so either may be
 * behind: what the path does not name comes last, in course order.
 */
export function orderByPath(modules: CourseModule[], path: PathStep[]): PathModule[] {
  const open = modules.filter((module) => !isCompleted(module));
  const named: PathModule[] = [];
  for (const { moduleId, reason } of path) {
    const module = open.find(({ id }) => id === moduleId);
    if (module) named.push({ ...module, reason });
  }
  return [...named, ...open.filter(({ id }) => !named.some((module) => module.id === id))];
}

/** The one last worked on, or else the first on the path that the learner can open. */
export const pickNextModule = (remaining: PathModule[]) => sortUnfinished(remaining).at(0);
