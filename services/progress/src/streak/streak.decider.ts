import type { StreakExtended } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { addDays } from '@academy/platform';

/** A streak is read from this alone, so late or repeated events cannot break one. */
export interface Habit {
  studied: ReadonlySet<string>;
  /** The day on which each freeze was bought. */
  freezes: string[];
  /** Days without study that a change of time zone cut short. They neither count nor break. */
  excused: string[];
  /** A day that is excused if the learner studies now. */
  graceDay: string | null;
}

export interface CountDay {
  learnerId: string;
  day: string;
  habit: Habit;
}

/** One learner on one day, which counts once. */
export const streakDay: Decider<{ counted: boolean }, CountDay, StreakExtended> = {
  initial: { counted: false },

  decide({ learnerId, day, habit }, { counted }) {
    if (counted) return [];
    const streak = streakOn(day, { ...habit, studied: new Set(habit.studied).add(day) }).current;
    const { graceDay, studied } = habit;
    const isExcused = graceDay !== null && graceDay < day && !studied.has(graceDay);
    const data = { learnerId, day, streak, ...(isExcused && { excusedDay: graceDay }) };
    return [{ type: 'academy.progress.streak-extended.v1', data }];
  },

  evolve: () => ({ counted: true }),
};

/**
 * Walks the learner's days. A missed one uses up a freeze that was bought by then, or ends the
 * streak. Today is not missed until it is over, nor is a day that a change of time zone excuses.
 */
export function streakOn(today: string, { studied, freezes, excused, graceDay }: Habit) {
  const days = [...studied, today].sort();
  const [first = today, last = today] = [days[0], days.at(-1)];
  const unused = freezes.toSorted();
  const frozen = new Set<string>();
  let [current, longest] = [0, 0];

  for (let day = first; day <= last; day = addDays(day, 1)) {
    if (studied.has(day)) longest = Math.max(longest, ++current);
    else if (day === today || day === graceDay || excused.includes(day) || current === 0) continue;
    else if (unused[0] !== undefined && unused[0] <= day) {
      unused.shift();
      frozen.add(day);
    } else current = 0;
  }
  return { current, longest, frozen, held: unused.length };
}
