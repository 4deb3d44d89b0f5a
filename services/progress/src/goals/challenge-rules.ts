import type { ChallengeTerms, FieldErrors } from '@academy/contracts';
import { REWARD_AMOUNTS } from '../xp/xp-rules';
import type { WorkLeft } from './goal-progress';
import { findTargetProblem } from './goal-targets';

/**
 * The multiplier is paid on completion, and on what was required. On all XP while a challenge runs,
 * it could be kept for ever by starting one and never finishing it.
 */
export const calculateBonusXp = ({ targets, xpMultiplier }: ChallengeTerms) =>
  Math.round(
    (xpMultiplier - 1) *
      targets.reduce((sum, { deed, count }) => sum + REWARD_AMOUNTS[deed].xp * count, 0),
  );

export function challengeProblems(challenge: ChallengeTerms, course: WorkLeft): FieldErrors {
  const { targets, duration } = challenge;
  const problems: FieldErrors = {};

  for (const [index, target] of targets.entries()) {
    const obstacle = findTargetProblem(target, duration, course);
    if (obstacle) problems[`targets.${index}.count`] = obstacle;
    // One achievement would count for both, and be paid for twice in the bonus.
    if (targets.findIndex(({ deed }) => deed === target.deed) < index) {
      problems[`targets.${index}.deed`] = 'Is required already';
    }
  }
  return problems;
}
