import type { CourseCard } from '@academy/contracts';
import type { CourseWithModules } from '../catalogue/catalogue.service';

export function toCourseCard(course: CourseWithModules): CourseCard {
  const { id, slug, title, description, imageUrl, access, extras } = course;
  const modules = [...course.modules.values()];

  return {
    id,
    slug,
    title,
    description,
    // Until a course has a picture of its own, that of its first module serves.
    imageUrl: imageUrl ?? modules[0]?.imageUrl ?? null,
    access,
    extras,
    moduleCount: modules.length,
    estimatedMinutes: modules.reduce((sum, module) => sum + module.estimatedMinutes, 0),
  };
}
