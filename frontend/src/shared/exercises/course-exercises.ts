import type { CourseModule } from '../course/course';

/** Every exercise of the course, in its order. */
export const listExercises = (modules: CourseModule[]) =>
  modules.flatMap((module) =>
    module.content.sections.flatMap(({ id: sectionId, exercise }) => {
      if (!exercise) return [];
      const isDone = module.progress?.exerciseIds.includes(sectionId) ?? false;
      return { module, sectionId, ...exercise, isDone };
    }),
  );
