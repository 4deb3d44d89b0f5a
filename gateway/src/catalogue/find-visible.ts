import { type AccessFacts, canSeeCourse, type ModuleOutline } from '@academy/contracts';
import type { Catalogue, CourseWithModules } from './catalogue.service';

export function findVisibleCourse(
  { courses }: Catalogue,
  person: AccessFacts,
  courseId: string,
): CourseWithModules | undefined {
  const course = courses.get(courseId);
  return course && canSeeCourse(person, course) ? course : undefined;
}

/** A published module of a course that this person may know of. It may be locked. */
export function findVisibleModule(
  catalogue: Catalogue,
  person: AccessFacts,
  moduleId: string,
): ModuleOutline | undefined {
  const module = catalogue.modules.get(moduleId);
  return module && findVisibleCourse(catalogue, person, module.courseId) && module;
}
