import { MAX_REPORTED_SECONDS, type Studied, type TimeStudied } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export interface TimeReport extends Studied {
  seconds: number;
  now: Date;
  /** Nobody studied with this sign-in before it began. */
  signedInAt: Date;
}

type State = Pick<TimeStudied['data'], 'day' | 'secondsThatDay' | 'until'>;

/** A report may arrive this much later than the one before it did, and still count in full. */
const JITTER_MS = 5000;

/**
 * A learner's study time over all modules and tabs. Each report claims a span of the past that no
 * other report has, so the total cannot grow faster than the clock.
 */
export const studyTime: Decider<State, TimeReport, TimeStudied> = {
  initial: { day: '', secondsThatDay: 0, until: new Date(0).toISOString() },

  decide({ learnerId, moduleId, day, now, signedInAt, ...report }, last) {
    const claimed = Math.min(report.seconds, MAX_REPORTED_SECONDS) * 1000;
    const from = Math.max(
      Date.parse(last.until),
      signedInAt.getTime(),
      now.getTime() - claimed - JITTER_MS,
    );
    const seconds = Math.floor(Math.min(claimed, now.getTime() - from) / 1000);
    if (seconds < 1) return [];

    const secondsThatDay = seconds + (day === last.day ? last.secondsThatDay : 0);
    const until = new Date(from + seconds * 1000).toISOString();
    return [
      {
        type: 'academy.progress.time-studied.v1',
        data: { learnerId, moduleId, day, seconds, secondsThatDay, until },
      },
    ];
  },

  evolve: (_, { data }) => data,
};
