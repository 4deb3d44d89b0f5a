import type { Service } from '@academy/event-sourcing';
import { CatalogueModule } from './catalogue.module';
import { migrations } from './migrations';

export { readCourse } from './course-files/read-course';

/** `shippedCourse` is the folder of the course that comes with the academy. */
export function createCatalogue(shippedCourse: string): Service {
  return { name: 'catalogue', module: CatalogueModule.register(shippedCourse), migrations };
}
