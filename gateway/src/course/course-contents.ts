import type { CourseContents } from '@academy/contracts';
import type { CourseWithModules } from '../catalogue/catalogue.service';

export const toCourseContents = ({ id, version, modules }: CourseWithModules): CourseContents => ({
  courseId: id,
  courseVersion: version,
  moduleIds: [...modules.keys()],
});
