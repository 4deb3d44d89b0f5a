import type { TargetKind, GoalTarget } from '@academy/contracts';
import { isDaily } from '../xp/xp-rules';
import type { WorkLeft } from './goal-progress';

const WORDS: Record<TargetKind, [one: string, several: string]> = {
  section: ['Finish a section', 'Finish # sections'],
  quiz: ['Pass a new quiz', 'Pass # new quizzes'],
  'perfect-quiz': ['Pass a new quiz with 100%', 'Pass # new quizzes with 100%'],
  module: ['Complete a module', 'Complete # modules'],
  'study-day': ['Study on one day', 'Study on # days'],
  'focus-day': ['Study for 15 minutes in one day', 'Study for 15 minutes on # days'],
  'review-day': ['Finish a daily review', 'Finish the daily review on # days'],
};

/** Nobody types these words, so a card cannot ask for one thing and count another. */
export const describeTarget = ({ deed, count }: GoalTarget) =>
  WORDS[deed][count === 1 ? 0 : 1].replace('#', String(count));

/** Why not even a new learner with the whole course could reach a goal in so many days. */
export function findTargetProblem(
  target: GoalTarget,
  days: number,
  course: WorkLeft,
): string | undefined {
  const { deed, count } = target;
  if (isDaily(deed) && count > days) return `Must be at most ${days}, the days that it runs for`;

  const most = course[deed] ?? Infinity;
  if (count <= most) return undefined;
  return most === 0
    ? 'Cannot be reached with the course as it is published'
    : `Must be at most ${most}, which is all that the published course has`;
}
