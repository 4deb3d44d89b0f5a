import { DAY } from '@academy/platform';

/** A module that has been published at some time. */
export interface CourseModule {
  moduleId: string;
  /** It is a draft again, or deleted. */
  withdrawn: boolean;
  deletedAt: Date | null;
}

export interface CompletedWork {
  moduleIds: string[];
  /** When the last of them was completed. */
  lastAt: Date;
}

/** Time to import or replace a deleted module, before its absence finishes the course for anyone. */
const WAIT_AFTER_DELETION = 7 * DAY;

/** A hidden module is still part of the course. */
export const requiredModules = (course: CourseModule[]) =>
  course.filter(({ deletedAt }) => !deletedAt);

export const hiddenModules = (course: CourseModule[]) =>
  requiredModules(course).filter(({ withdrawn }) => withdrawn);

/** Null while a required module is left. */
export function certificateDueAt(course: CourseModule[], work: CompletedWork): Date | null {
  const left = course.filter(({ moduleId }) => !work.moduleIds.includes(moduleId));
  if (requiredModules(course).length === 0 || requiredModules(left).length > 0) return null;

  let dueAt = 0;
  for (const { deletedAt } of left) {
    if (deletedAt && deletedAt > work.lastAt) {
      dueAt = Math.max(dueAt, deletedAt.getTime() + WAIT_AFTER_DELETION);
    }
  }
  return new Date(dueAt);
}
