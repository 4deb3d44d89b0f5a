import { defineUpcaster } from '../upcaster';
import { MAIN_COURSE_ID, type CourseRef } from './course-id';
import type {
  PlacedResource,
  ResourceDeletion,
  ResourceRef,
  ResourceVersion,
} from './resource.contract';

type StoredVersion = PlacedResource & Pick<ResourceVersion, 'author'> & Partial<CourseRef>;

const SAVED = 'academy.catalogue.resource-saved.v1';
const DELETED = 'academy.catalogue.resource-deleted.v1';

defineUpcaster({
  from: SAVED,
  to: SAVED,
  upcast: (stored: StoredVersion) => ({ courseId: MAIN_COURSE_ID, ...stored }),
});

defineUpcaster({
  from: DELETED,
  to: DELETED,
  upcast: (stored: ResourceRef & Partial<ResourceDeletion>): ResourceDeletion => ({
    courseId: MAIN_COURSE_ID,
    author: 'admin',
    ...stored,
  }),
});
