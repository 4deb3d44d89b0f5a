import type { StreakExtended } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { addDays } from '../days';

// A streak is read from the set of days studied, so late or repeated events cannot break one.

export interface CountDay {
  learnerId: string;
  day: string;
  daysSoFar: ReadonlySet<string>;
}

/** One learner on one day, which counts once. */
export const streakDay: Decider<{ counted: boolean }, CountDay, StreakExtended> = {
  initial: { counted: false },

  decide({ learnerId, day, daysSoFar }, { counted }) {
    if (counted) return [];
    const streak = runBeside(day, -1, daysSoFar) + 1 + runBeside(day, 1, daysSoFar);
    return [{ type: 'academy.progress.streak-extended.v1', data: { learnerId, day, streak } }];
  },

  evolve: () => ({ counted: true }),
};

/** Today's streak is alive until today is over. After a move west, tomorrow may count already. */
export function currentStreak(days: ReadonlySet<string>, today: string): number {
  return runBeside(today, -1, days) + runBeside(addDays(today, -1), 1, days);
}

export function longestStreak(days: ReadonlySet<string>): number {
  const starts = [...days].filter((day) => !days.has(addDays(day, -1)));
  return Math.max(0, ...starts.map((day) => 1 + runBeside(day, 1, days)));
}

/** How many days in a row were studied just before (-1) or just after (1) this one. */
function runBeside(day: string, direction: -1 | 1, days: ReadonlySet<string>): number {
  let length = 0;
  while (days.has(addDays(day, direction * (length + 1)))) length++;
  return length;
}
