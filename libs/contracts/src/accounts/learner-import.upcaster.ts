import { MAIN_COURSE_ID } from '../catalogue/course-id';
import { defineUpcaster } from '../upcaster';

const IMPORTED = 'academy.accounts.learner-imported.v1';

defineUpcaster({
  from: IMPORTED,
  to: IMPORTED,
  upcast: (data: { userId: string; withAccess: boolean }) => ({
    courseId: MAIN_COURSE_ID,
    ...data,
  }),
});
