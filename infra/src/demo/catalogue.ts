import {
  MAIN_COURSE_ID,
  type ManagedProduct,
  type Module,
  type ModuleSummary,
  type PricedCourse,
} from '@academy/contracts';
import type { ApiClient } from './api.client';
import { SECOND_COURSE, SECOND_COURSE_MODULES } from './second-course';

/** What the demo sells. The modules come with their answer keys. */
export interface DemoCatalogue {
  course: Module[];
  second: PricedCourse & { modules: Module[] };
  bundleId: string;
}

/** Adds a second course beside the shipped one, and a bundle of the two. */
export async function createCatalogue(admin: ApiClient): Promise<DemoCatalogue> {
  const outlines = await admin.get<ModuleSummary[]>('modules');
  const course = await Promise.all(
    outlines.map(({ id }) => admin.get<Module>(`admin/modules/${id}`)),
  );

  const second = await admin.post<PricedCourse>('admin/courses', SECOND_COURSE);
  const modules: Module[] = [];
  for (const module of SECOND_COURSE_MODULES) {
    modules.push(await admin.post<Module>('admin/modules', { ...module, courseId: second.id }));
  }

  const bundle = await admin.post<ManagedProduct>('admin/products', {
    name: "The Owner's Bundle",
    price: 119,
    courseIds: [MAIN_COURSE_ID, second.id],
  });
  return { course, second: { ...second, modules }, bundleId: bundle.id };
}
