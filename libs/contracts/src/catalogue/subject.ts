import type { CourseOutline } from './course.contract';

/**
 * Whether the academy's own words, such as "AI Mentor", may speak of AI around this course. They may
 * only if the course does so itself, with "AI" as a word in its title or its description. The shipped
 * course does. Every other course, and a screen that has none, gets words that suit any subject.
 */
export function isAboutAi(course: Pick<CourseOutline, 'title' | 'description'> | null | undefined) {
  return course ? /\bAI\b/.test(`${course.title} ${course.description}`) : false;
}
