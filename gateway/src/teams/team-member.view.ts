import type { Account, ProgressRecord, TeamMember } from '@academy/contracts';
import type { CourseWithModules } from '../catalogue/catalogue.service';

function averagePercent(records: ProgressRecord[], courses: CourseWithModules[]): number {
  const moduleCount = courses.reduce((sum, { modules }) => sum + modules.size, 0);
  const percentSum = records.reduce((sum, record) => sum + record.progressPercentage, 0);
  return Math.floor(percentSum / Math.max(1, moduleCount));
}

/** What a team's manager sees of a member. `records` are those of the team's `courses`. */
export function toTeamMember(
  { firstName, lastName, email }: Account,
  records: ProgressRecord[],
  courses: CourseWithModules[],
): TeamMember {
  const studyTimes = records.map(({ updatedAt }) => updatedAt).sort();
  return {
    firstName,
    lastName,
    email,
    modulesCompleted: records.filter(({ completed }) => completed).length,
    percent: averagePercent(records, courses),
    lastStudiedAt: studyTimes.at(-1) ?? null,
    courses: courses.map((course) => {
      const inCourse = records.filter(({ moduleId }) => course.modules.has(moduleId));
      return {
        courseId: course.id,
        title: course.title,
        percent: averagePercent(inCourse, [course]),
      };
    }),
  };
}
