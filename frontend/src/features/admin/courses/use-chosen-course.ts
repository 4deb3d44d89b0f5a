import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { useSearchParams } from 'react-router-dom';
import { useUser } from '../../../shared/account/user';

/**
 * The course that a page such as Modules works on. It is kept in the address. Without one there, it
 * is the main course, or an instructor's first.
 */
export function useChosenCourse() {
  const [params, setParams] = useSearchParams();
  const { role, taughtCourseIds } = useUser();
  const first = role === 'admin' ? undefined : taughtCourseIds[0];

  return {
    courseId: params.get('course') ?? first ?? MAIN_COURSE_ID,
    choose: (courseId: string) => {
      setParams({ course: courseId });
    },
  };
}
