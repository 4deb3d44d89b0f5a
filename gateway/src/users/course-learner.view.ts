import type { Account, CourseLearnerDetails, CourseRecords } from '@academy/contracts';
import type { Outlines } from '../catalogue/catalogue.service';
import { toModuleSummaries } from '../progress/progress.view';

/** It takes from the account only who they are, since the rest tells of other courses. */
export function toCourseLearner(
  { id, firstName, lastName, email }: Account,
  records: CourseRecords,
  outlines: Outlines,
): CourseLearnerDetails {
  const work = records.work.filter(({ learnerId }) => learnerId === id);
  const issued = records.certificates.find(({ learnerId }) => learnerId === id);
  const modules = toModuleSummaries(work, outlines);
  const percents = modules.reduce((sum, { percent }) => sum + percent, 0);

  return {
    id,
    firstName,
    lastName,
    email,
    percent: modules.length > 0 ? Math.floor(percents / modules.length) : 0,
    completedModules: modules.filter(({ completed }) => completed).length,
    totalModules: modules.length,
    lastStudiedAt:
      work
        .map(({ updatedAt }) => updatedAt)
        .sort()
        .at(-1) ?? null,
    certificate: issued
      ? { id: issued.certificateId, day: issued.day, revoked: issued.revoked }
      : null,
    modules,
  };
}
