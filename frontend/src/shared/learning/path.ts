import type { PathStep } from '@academy/api-types';
import { isCompleted, unfinished, type CourseModule } from '../course/course';

export const PATH_TAB = 'path';
export const MY_PATH = `/courses?tab=${PATH_TAB}`;

export interface PathModule extends CourseModule {
  reason?: string;
}

/**
 * The unfinished modules, best first. The path and the progress are read apart, so either may be
 * behind: what the path does not name comes last, in course order.
 */
export function alongPath(modules: CourseModule[], path: PathStep[]): PathModule[] {
  const open = modules.filter((module) => !isCompleted(module));
  const named = path.flatMap(({ moduleId, reason }) =>
    open.filter(({ id }) => id === moduleId).map((module) => ({ ...module, reason })),
  );
  return [...named, ...open.filter(({ id }) => !named.some((module) => module.id === id))];
}

/** The one last worked on, or else the first on the path that the learner can open. */
export const moduleToTake = (ahead: PathModule[]) => unfinished(ahead).at(0);
