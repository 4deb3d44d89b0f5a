import { Refusal } from '../refusal';

/** The courses in which a member of staff may do something. */
export type PermittedCourses = string[] | 'all';

/**
 * The input of a call that the service keeps to some courses. Only the service can tell, under its
 * lock, which course a module or a file belongs to.
 */
export type Confined<Input> = Input & { permitted: PermittedCourses };

export const isCoursePermitted = (courseId: string, permitted: PermittedCourses) =>
  permitted === 'all' || permitted.includes(courseId);

export function requireCoursePermitted(courseId: string, permitted: PermittedCourses): void {
  if (isCoursePermitted(courseId, permitted)) return;
  throw new Refusal(403, 'admin_required', 'This is not one of your courses.');
}

/** For a query's parameter, where null stands for every course. */
export const toCourseIds = (permitted: PermittedCourses) =>
  permitted === 'all' ? null : permitted;
