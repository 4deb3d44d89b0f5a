import { MAIN_COURSE_ID } from '../catalogue/course-id';
import { defineUpcaster } from '../upcaster';
import type { QuestionAsked } from './conversation.events';

const ASKED = 'academy.mentor.question-asked.v1';

defineUpcaster({
  from: ASKED,
  to: ASKED,
  upcast: (asked: Omit<QuestionAsked, 'courseId'>) => ({ courseId: MAIN_COURSE_ID, ...asked }),
});
