import { MAX_REPORTED_SECONDS, type StudyEventData, type TimeStudied } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { DAY, HOUR } from '@academy/platform';

/** A stretch of time, in milliseconds since the epoch. */
export interface Span {
  from: number;
  until: number;
}

interface Timing {
  seconds: number;
  /** Without it, the studying ended at about `now`. */
  endedSecondsAgo?: number;
  now: Date;
  /** The learner cannot have studied before this. */
  notBefore: Date;
}

export interface TimeReport extends StudyEventData, Timing {
  /** What earlier reports have counted within this one's window, oldest first. */
  counted: Span[];
  /** The learner's total for `day` so far. */
  secondsThatDay: number;
  dayEndsAt: Date;
  /** What reports that had to wait have added within the backlog's period. */
  backlogSeconds: number;
  inReview?: boolean;
}

/** A report may arrive this much later than the one before it did, and still count in full. */
const JITTER_MS = 5000;
/** One that says when it ended is out only by its time on the network. */
const DATED_JITTER_MS = 1000;

/** Reports that had to wait cannot be checked, so together they add only a plausible amount. */
export const BACKLOG = { afterSeconds: 60, maxSeconds: 12 * 3600, periodMs: DAY };

/** For this long after a day's end, a report can still earn its streak day and XP. */
const LATE_AFTER_MS = 3 * HOUR;

export const isBacklog = ({ endedSecondsAgo = 0 }: Timing) =>
  endedSecondsAgo > BACKLOG.afterSeconds;

/** The part of the past in which a report's studying can have taken place. */
export function reportWindow({ seconds, endedSecondsAgo, now, notBefore }: Timing): Span {
  const until = now.getTime() - Math.round((endedSecondsAgo ?? 0) * 1000);
  const jitter = endedSecondsAgo === undefined ? JITTER_MS : DATED_JITTER_MS;
  const from = until - Math.min(seconds, MAX_REPORTED_SECONDS) * 1000 - jitter;
  return { from: Math.max(from, notBefore.getTime()), until };
}

/**
 * A learner's study time over all modules, tabs and devices. Each report claims only moments of the
 * past that no other report has, so the total cannot grow faster than the clock.
 */
export const studyTimeDecider: Decider<null, TimeReport, TimeStudied> = {
  initial: null,

  decide(report) {
    const { learnerId, moduleId, courseId, day, now, dayEndsAt } = report;
    const isLate = now.getTime() - dayEndsAt.getTime() > LATE_AFTER_MS;
    const allowed = isBacklog(report) ? BACKLOG.maxSeconds - report.backlogSeconds : Infinity;
    const events: TimeStudied[] = [];
    let unclaimed = Math.min(report.seconds, MAX_REPORTED_SECONDS, allowed);
    let { secondsThatDay } = report;

    for (const gap of gapsIn(reportWindow(report), report.counted)) {
      const seconds = Math.floor(Math.min(unclaimed, (gap.until - gap.from) / 1000));
      if (seconds < 1) continue;
      unclaimed -= seconds;
      secondsThatDay += seconds;
      const until = new Date(gap.from + seconds * 1000).toISOString();
      const data: TimeStudied['data'] = {
        learnerId,
        moduleId,
        courseId,
        day,
        seconds,
        secondsThatDay,
        until,
      };
      if (isLate) data.late = true;
      if (report.inReview) data.inReview = true;
      events.push({ type: 'academy.progress.time-studied.v1', data });
    }
    return events;
  },

  evolve: () => null,
};

export const studyTimeStream = (learnerId: string) => ({
  name: `study-time-${learnerId}`,
  decider: studyTimeDecider,
  owner: learnerId,
  lastEventOnly: true,
});

function gapsIn(window: Span, counted: Span[]): Span[] {
  const gaps: Span[] = [];
  let { from } = window;
  for (const span of counted) {
    gaps.push({ from, until: Math.min(span.from, window.until) });
    from = Math.max(from, span.until);
  }
  return [...gaps, { from, until: window.until }];
}
