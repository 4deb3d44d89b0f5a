/**
 * The course that a call means when it names none. Every academy has it, and all that was stored
 * without a course belongs to it. Any other course's id is a UUID.
 */
export const MAIN_COURSE_ID = 'main';

/** Stands for the whole academy where a report or a permission asks for a course. */
export const ALL_COURSES = 'all';

export interface CourseRef {
  courseId: string;
}
