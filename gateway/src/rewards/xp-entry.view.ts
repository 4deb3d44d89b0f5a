import {
  type AccessFacts,
  canSeeCourse,
  MAIN_COURSE_ID,
  type XpEntry,
  type XpHistoryEntry,
} from '@academy/contracts';
import type { Catalogue } from '../catalogue/catalogue.service';
import { findVisibleCourse, findVisibleModule } from '../catalogue/find-visible';

/** The course, the module or the section may have been removed since, or hidden from the learner. */
export function toXpHistoryEntry(
  entry: XpEntry,
  catalogue: Catalogue,
  learner: AccessFacts,
): XpHistoryEntry {
  const { kind, name, courseId = MAIN_COURSE_ID, moduleId, sectionId } = entry;
  const module = moduleId ? findVisibleModule(catalogue, learner, moduleId) : undefined;
  const title = module?.title ?? 'a module';
  const section = module?.content.sections.find(({ id }) => id === sectionId);
  const courseTitle = findVisibleCourse(catalogue, learner, courseId)?.title ?? 'a course';
  const isOnlyCourse = kind === 'course' && !seesAnotherCourse(catalogue, learner, courseId);

  const texts: Record<XpEntry['kind'], string> = {
    section: section ? `Finished “${section.title}”` : `Finished a section of ${title}`,
    exercise: section?.exercise
      ? `Finished the exercise “${section.exercise.title}”`
      : `Finished an exercise of ${title}`,
    video: `Watched the video of ${title}`,
    quiz: `Passed the quiz of ${title}`,
    'perfect-quiz': `Full marks in the quiz of ${title}`,
    module: `Completed ${title}`,
    course: `Finished ${isOnlyCourse ? 'the course' : courseTitle}`,
    assessment: 'Took the skill assessment',
    'study-day': 'A day of study',
    'focus-day': '15 minutes in one day',
    'review-day': 'Finished the daily review',
    quest: `Quest: ${name}`,
    challenge: `Challenge: ${name}`,
    level: `Reached ${name}`,
    freeze: 'Bought a streak freeze',
  };
  return { ...entry, description: texts[kind] };
}

function seesAnotherCourse({ courses }: Catalogue, learner: AccessFacts, courseId: string) {
  for (const course of courses.values()) {
    if (course.id !== courseId && canSeeCourse(learner, course)) return true;
  }
  return false;
}
