import type { Deed, XpEntry, StartedGoal, GoalStarted, Reward } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { daysBetween } from '@academy/platform';
import { isDaily } from '../xp/xp-rules';

/** The key of its reward. */
export const keyOf = ({ kind, id }: Pick<StartedGoal, 'kind' | 'id'>) => `${kind}:${id}`;

/** One learner's tries at one quest or challenge. Beginning it while it is running does nothing. */
export const pursuit: Decider<{ lastDay: string }, GoalStarted['data'], GoalStarted> = {
  initial: { lastDay: '' },
  decide: (data, { lastDay }) =>
    lastDay >= data.day ? [] : [{ type: 'academy.progress.pursuit-begun.v1', data }],
  evolve: (_, { data }) => data,
};

/** Earliest first. A daily deed has no one moment, so it counts for any day of the period. */
const counted = ({ firstDay, lastDay, since }: StartedGoal, deed: Deed, ledger: XpEntry[]) =>
  ledger
    .filter(({ kind, day }) => kind === deed && day >= firstDay && day <= lastDay)
    .filter(({ at }) => isDaily(deed) || at >= since)
    .sort((a, b) => a.day.localeCompare(b.day) || a.at.localeCompare(b.at));

export const stepsOf = (pursuit: StartedGoal, ledger: XpEntry[]) =>
  pursuit.targets.map(({ deed, count }) => ({
    done: Math.min(count, counted(pursuit, deed, ledger).length),
    target: count,
  }));

/** Dated by the deed that completed it, however late that was heard of. */
export function rewardOf(pursuit: StartedGoal, ledger: XpEntry[]): Reward | undefined {
  const { kind, name, xp, gems, targets } = pursuit;
  let { day, since: at } = pursuit;

  for (const { deed, count } of targets) {
    const last = counted(pursuit, deed, ledger)[count - 1];
    if (!last) return undefined;
    if (last.day > day) day = last.day;
    if (last.at > at) at = last.at;
  }
  return { key: keyOf(pursuit), kind, name, xp, gems, day, at };
}

/** How many more of each deed the course has for a learner. One that is not named has no end. */
export type WorkLeft = Partial<Record<Deed, number>>;

/** Whether it could still be completed, if it were begun now. */
export function isAchievable(pursuit: StartedGoal, ledger: XpEntry[], left: WorkLeft): boolean {
  const { day: today, lastDay, targets } = pursuit;

  return targets.every(({ deed, count }) => {
    if ((left[deed] ?? Infinity) < count) return false;
    if (!isDaily(deed)) return true;
    const earlier = counted(pursuit, deed, ledger).filter(({ day }) => day < today);
    return earlier.length + daysBetween(today, lastDay) + 1 >= count;
  });
}
