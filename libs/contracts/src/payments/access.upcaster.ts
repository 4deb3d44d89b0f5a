import { MAIN_COURSE_ID } from '../catalogue/course-id';
import { defineUpcaster } from '../upcaster';
import type { AccessChange } from './access.contract';

type StoredChange = Omit<AccessChange, 'courseId' | 'accessEndsAt'>;

const upcast = (change: StoredChange): AccessChange => ({
  courseId: MAIN_COURSE_ID,
  accessEndsAt: null,
  ...change,
});

const GIVEN = 'academy.payments.access-given.v1';
const ENDED = 'academy.payments.access-ended.v1';

defineUpcaster({
  from: GIVEN,
  to: GIVEN,
  upcast: (change: StoredChange) => ({ endsAt: null, ...upcast(change) }),
});
defineUpcaster({ from: ENDED, to: ENDED, upcast });
