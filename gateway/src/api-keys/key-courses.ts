import { type KeyRights, MAIN_COURSE_ID, Refusal } from '@academy/contracts';

const courseNotPermitted = (message: string) => new Refusal(403, 'course_not_permitted', message);

export const hasCourse = ({ courseIds }: KeyRights, courseId: string) =>
  courseIds?.includes(courseId) ?? true;

/** It comes before any look at the catalogue, so a key cannot learn which other courses exist. */
export function requireCourse(key: KeyRights, courseId: string): void {
  if (hasCourse(key, courseId)) return;
  throw courseNotPermitted(
    `This key is not for the course ${courseId}. Name one of its own in courseId.`,
  );
}

/** For giving access to a course, and for ending it. */
export function requireGivableCourse(key: KeyRights, courseId: string): void {
  requireCourse(key, courseId);
  if (!key.givesMainCourseOnly || courseId === MAIN_COURSE_ID) return;
  throw courseNotPermitted('This key gives only the main course. Make a new key for any other.');
}
