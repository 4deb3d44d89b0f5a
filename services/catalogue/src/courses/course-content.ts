import type { Course, CourseInput } from '@academy/contracts';

/** What an academy decides about a course for itself. Files and copies never carry these. */
export const LOCAL_FIELDS = ['id', 'version', 'slug', 'status', 'access', 'position'] as const;

/** All else of a course: what its `course.yaml` holds, and what a copy takes over. */
export type CourseContent = Omit<CourseInput, (typeof LOCAL_FIELDS)[number]> & { title: string };

export function toCourseContent(course: Course): CourseContent {
  const { id, version, slug, status, access, position, ...content } = course;
  return content;
}
