import type { AchievementKind, Reward, StartedGoal, XpEntry } from '@academy/contracts';
import { daysBetween } from '@academy/platform';
import { isDaily } from '../xp/xp-rules';

/** All that counting and rewarding need of a started goal. */
export type GoalRules = Omit<StartedGoal, 'terms'>;

/** The key of its reward. */
export const goalKey = ({ kind, id }: Pick<StartedGoal, 'kind' | 'id'>) => `${kind}:${id}`;

/** Earliest first. A daily achievement has no one moment, so it counts for any day of the period. */
const countedEntries = (
  { firstDay, lastDay, since }: GoalRules,
  deed: AchievementKind,
  entries: XpEntry[],
) =>
  entries
    .filter(({ kind, day }) => kind === deed && day >= firstDay && day <= lastDay)
    .filter(({ at }) => isDaily(deed) || at >= since)
    .sort((a, b) => a.day.localeCompare(b.day) || a.at.localeCompare(b.at));

export const countSteps = (goal: GoalRules, entries: XpEntry[]) =>
  goal.targets.map(({ deed, count }) => ({
    done: Math.min(count, countedEntries(goal, deed, entries).length),
    target: count,
  }));

/** Dated by the achievement that completed it, however late that was heard of. */
export function findGoalReward(goal: GoalRules, entries: XpEntry[]): Reward | undefined {
  const { kind, name, xp, gems, targets } = goal;
  let { day, since: at } = goal;

  for (const { deed, count } of targets) {
    const last = countedEntries(goal, deed, entries)[count - 1];
    if (!last) return undefined;
    if (last.day > day) day = last.day;
    if (last.at > at) at = last.at;
  }
  return { key: goalKey(goal), kind, name, xp, gems, day, at };
}

/** How many more of each achievement their courses have for a learner. One that is not named has no end. */
export type WorkLeft = Partial<Record<AchievementKind, number>>;

/** Whether it could still be completed, if it were begun now. */
export function isAchievable(goal: GoalRules, entries: XpEntry[], left: WorkLeft): boolean {
  const { day: today, lastDay, targets } = goal;

  return targets.every(({ deed, count }) => {
    if ((left[deed] ?? Infinity) < count) return false;
    if (!isDaily(deed)) return true;
    const earlier = countedEntries(goal, deed, entries).filter(({ day }) => day < today);
    return earlier.length + daysBetween(today, lastDay) + 1 >= count;
  });
}
