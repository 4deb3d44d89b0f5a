import type { StreakExtended } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { addDays } from '@academy/platform';

/** A streak is read from this alone, so late or repeated events cannot break one. */
export interface StreakHistory {
  studied: ReadonlySet<string>;
  /** The day on which each freeze was bought. */
  freezes: string[];
  /** Days without study that a change of time zone cut short. They neither count nor break. */
  excused: string[];
  /** A day that is excused if the learner studies now. */
  graceDay: string | null;
}

export interface CountStudyDay {
  learnerId: string;
  day: string;
  history: StreakHistory;
}

/** One learner on one day, which counts once. */
export const streakDayDecider: Decider<{ counted: boolean }, CountStudyDay, StreakExtended> = {
  initial: { counted: false },

  decide({ learnerId, day, history }, { counted }) {
    if (counted) return [];
    const streak = calculateStreak(day, {
      ...history,
      studied: new Set(history.studied).add(day),
    }).current;
    const { graceDay, studied } = history;
    const isExcused = graceDay !== null && graceDay < day && !studied.has(graceDay);
    const data = { learnerId, day, streak, ...(isExcused && { excusedDay: graceDay }) };
    return [{ type: 'academy.progress.streak-extended.v1', data }];
  },

  evolve: () => ({ counted: true }),
};

export const streakDayStream = (learnerId: string, day: string) => ({
  name: `streak-${learnerId}-${day}`,
  decider: streakDayDecider,
  owner: learnerId,
});

export interface Streak {
  current: number;
  longest: number;
  studied: ReadonlySet<string>;
  /** The missed days that a freeze has covered. */
  frozen: ReadonlySet<string>;
  /** How many freezes are left. */
  held: number;
}

/**
 * Walks the learner's days. A missed one uses up a freeze that was bought by then, or ends the
 * streak. Today is not missed until it is over, nor is a day that a change of time zone excuses.
 */
export function calculateStreak(
  today: string,
  { studied, freezes, excused, graceDay }: StreakHistory,
): Streak {
  const days = [...studied, today].sort();
  const firstDay = days[0] ?? today;
  const lastDay = days.at(-1) ?? today;
  const unusedFreezes = freezes.toSorted();
  const frozen = new Set<string>();
  let current = 0;
  let longest = 0;

  for (let day = firstDay; day <= lastDay; day = addDays(day, 1)) {
    if (studied.has(day)) {
      current += 1;
      longest = Math.max(longest, current);
      continue;
    }
    if (current === 0 || day === today || day === graceDay || excused.includes(day)) continue;

    const [oldestFreeze] = unusedFreezes;
    if (oldestFreeze !== undefined && oldestFreeze <= day) {
      unusedFreezes.shift();
      frozen.add(day);
    } else {
      current = 0;
    }
  }
  return { current, longest, studied, frozen, held: unusedFreezes.length };
}
