import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { useSearchParams } from 'react-router-dom';

/** The course that the screen is about. */
export function useCourseId(): string {
  const [params] = useSearchParams();
  return params.get('course') ?? MAIN_COURSE_ID;
}

/** For a request's query or body. The server takes one that names no course to mean the main one. */
export const inCourse = (courseId: string) => (courseId === MAIN_COURSE_ID ? {} : { courseId });

/** The address of a screen, such as `/certificate`, for this course. */
export function pathInCourse(path: string, courseId: string): string {
  return courseId === MAIN_COURSE_ID
    ? path
    : `${path}?${new URLSearchParams({ course: courseId })}`;
}
