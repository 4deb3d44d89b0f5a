import type { ChallengeTerms, FieldErrors } from '@academy/contracts';
import { WORTH } from '../xp/xp-rules';
import { obstacleTo } from './goal-targets';
import type { WorkLeft } from './goal-progress';

/**
 * The multiplier is paid on completion, and on what was required. On all XP while a challenge runs,
 * it could be kept for ever by starting one and never finishing it.
 */
export const bonusOf = ({ targets, xpMultiplier }: ChallengeTerms) =>
  Math.round(
    (xpMultiplier - 1) * targets.reduce((sum, { deed, count }) => sum + WORTH[deed].xp * count, 0),
  );

export function challengeProblems(challenge: ChallengeTerms, course: WorkLeft): FieldErrors {
  const { targets, duration } = challenge;
  const problems: FieldErrors = {};

  for (const [index, goal] of targets.entries()) {
    const obstacle = obstacleTo(goal, duration, course);
    if (obstacle) problems[`targets.${index}.count`] = obstacle;
    // One deed would count for both, and be paid for twice in the bonus.
    if (targets.findIndex(({ deed }) => deed === goal.deed) < index) {
      problems[`targets.${index}.deed`] = 'Is required already';
    }
  }
  return problems;
}
