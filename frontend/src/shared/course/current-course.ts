import type { CourseExtras } from '@academy/api-types';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { createContext, use } from 'react';
import type { Loadable } from '../api/combine-queries';
import { createStore } from '../lib/store';

export type Extra = keyof CourseExtras;

/** The course that the screen is about. `CurrentCourseProvider` works it out. */
export interface CurrentCourse {
  /** Until `lookup` has its answer, this is the course that is most likely meant. */
  id: string;
  /**
   * `missing`: the address names a course that this person cannot see.
   * `none`: it names no course, and the academy has none for them.
   */
  lookup: Loadable<'found' | 'missing' | 'none'>;
  /** Undefined until they are known. */
  extras: CourseExtras | undefined;
  /** Whether this person can know of more than one course. If not, no screen speaks of courses. */
  hasSeveral: boolean;
}

export const ALL_EXTRAS: CourseExtras = {
  assessment: true,
  tools: true,
  calculators: true,
  caseStudies: true,
  services: true,
  onboarding: true,
};

export const CurrentCourseContext = createContext<CurrentCourse>({
  id: MAIN_COURSE_ID,
  lookup: { data: 'found', error: null, refetch: () => undefined },
  extras: ALL_EXTRAS,
  hasSeveral: false,
});

export const useCurrentCourse = () => use(CurrentCourseContext);

export const useCourseId = () => useCurrentCourse().id;

/** Whether the course has this part. Not while that is unknown, or a link to it would flash. */
export const useHasExtra = (extra: Extra) => useCurrentCourse().extras?.[extra] ?? false;

/** For a request's query or body. The server takes one that names no course to mean the main one. */
export const inCourse = (courseId: string) => (courseId === MAIN_COURSE_ID ? {} : { courseId });

/** The only course that this person has to choose from, or null if there are several. */
export const soleCourseId = createStore<string | null>(MAIN_COURSE_ID);

/** The address of a screen, such as `/certificate`, for this course. A sole course is not named. */
export function pathInCourse(path: string, courseId: string): string {
  if (courseId === soleCourseId.get()) return path;
  const url = new URL(path, location.origin);
  url.searchParams.set('course', courseId);
  return url.pathname + url.search + url.hash;
}

/** `pathInCourse`, for the course that the screen is about. */
export function usePathInCourse(): (path: string) => string {
  const courseId = useCourseId();
  return (path) => pathInCourse(path, courseId);
}
