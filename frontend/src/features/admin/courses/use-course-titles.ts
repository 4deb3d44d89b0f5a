import { useQuery } from '@tanstack/react-query';
import { coursesQuery } from './queries';

/** With one course, the back office leaves its name out. */
export function useCourseTitles() {
  const courses = useQuery(coursesQuery).data ?? [];

  return {
    isLoaded: courses.length > 0,
    hasSeveral: courses.length > 1,
    findTitle: (courseId: string) => courses.find(({ id }) => id === courseId)?.title,
  };
}
