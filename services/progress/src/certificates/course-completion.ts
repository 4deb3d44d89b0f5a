import { DAY } from '@academy/platform';
import type { CourseModule } from '../outlines/course-module.repository';

export interface CompletedWork {
  moduleIds: string[];
  /** When the last of them was completed. */
  lastAt: Date;
}

/** Time to replace a module that was deleted or moved, before its absence finishes the course. */
const WAIT_AFTER_REMOVAL = 7 * DAY;

/** A hidden module is still part of the course. */
export const requiredModules = (course: CourseModule[]) => course.filter(({ leftAt }) => !leftAt);

export const hiddenModules = (course: CourseModule[]) =>
  requiredModules(course).filter(({ hidden }) => hidden);

/** Null while a required module is left. */
export function certificateDueAt(course: CourseModule[], work: CompletedWork): Date | null {
  const left = course.filter(({ moduleId }) => !work.moduleIds.includes(moduleId));
  if (requiredModules(course).length === 0 || requiredModules(left).length > 0) return null;

  let dueAt = 0;
  for (const { leftAt } of left) {
    if (leftAt && leftAt > work.lastAt) {
      dueAt = Math.max(dueAt, leftAt.getTime() + WAIT_AFTER_REMOVAL);
    }
  }
  return new Date(dueAt);
}
