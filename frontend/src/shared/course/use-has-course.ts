import { hasFullAccess } from '@academy/contracts/access';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { useOptionalUser } from '../account/user';
import { useSite } from '../site/queries';
import { useCourseId } from './current-course';

/** Whether this person has all of the course that the screen is about. A visitor never has. */
export function useHasCourse(): boolean {
  const user = useOptionalUser();
  const courseId = useCourseId();
  const site = useSite().data;
  if (!user) return false;

  // The user alone tells of the main course, and of any that they own.
  if (courseId === MAIN_COURSE_ID ? user.hasAccess : user.courseIds.includes(courseId)) return true;
  if (site?.course?.id !== courseId) return false;
  return hasFullAccess({ ...user, accessMode: site.accessMode }, site.course);
}
