import type { Account, ProgressRecord, TeamMember } from '@academy/contracts';

/** What a team's manager sees of a member. */
export function toTeamMember(
  { firstName, lastName, email }: Account,
  records: ProgressRecord[],
  moduleCount: number,
): TeamMember {
  const percentSum = records.reduce((sum, record) => sum + record.progressPercentage, 0);
  const studyTimes = records.map(({ updatedAt }) => updatedAt).sort();
  return {
    firstName,
    lastName,
    email,
    modulesCompleted: records.filter(({ completed }) => completed).length,
    percent: Math.floor(percentSum / Math.max(1, moduleCount)),
    lastStudiedAt: studyTimes.at(-1) ?? null,
  };
}
