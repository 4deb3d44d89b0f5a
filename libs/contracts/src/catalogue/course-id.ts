/**
 * The course that a call means when it names none. Every academy has it, and all that was stored
 * without a course belongs to it. Any other course's id is a UUID.
 */
export const MAIN_COURSE_ID = 'main';

export interface CourseRef {
  courseId: string;
}
