import { useCourseTitles } from './use-course-titles';

export function CourseNames({ courseIds }: { courseIds: string[] }) {
  const { findTitle, isLoaded } = useCourseTitles();
  if (!isLoaded) return null;
  return courseIds.map((id) => findTitle(id) ?? 'A deleted course').join(', ');
}
