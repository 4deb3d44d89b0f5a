import { useSite } from '../site/queries';
import { useCurrentCourse } from './current-course';

/** The title of the screen's course, for someone who has others to tell it from. */
export function useCourseTitle(): string | undefined {
  const title = useSite().data?.course?.title;
  return useCurrentCourse().hasSeveral ? title : undefined;
}
