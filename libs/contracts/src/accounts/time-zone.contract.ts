/** The day that was under way when a learner last changed their time zone. It ends when it would have. */
export interface HeldDay {
  day: string;
  startsAt: string;
  endsAt: string;
}

/** What sets a learner's days. */
export interface LearnerCalendar {
  timeZone: string;
  heldDay?: HeldDay | null;
}

/** A day that a change of time zone cut short. Study before `until` keeps the streak across it. */
export interface StreakGrace {
  day: string;
  until: string;
}
