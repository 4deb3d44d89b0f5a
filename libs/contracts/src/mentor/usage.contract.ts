import { IsInt, Max, Min } from 'class-validator';
import type { Call } from '../call';
import { CourseFilter } from '../catalogue/course.input';
import type { Confined } from '../catalogue/permitted-courses';
import { ToNumber } from '../input';

/** The last so many days in UTC, today included. */
export class UsagePeriod extends CourseFilter {
  @ToNumber()
  @IsInt()
  @Min(1)
  @Max(365)
  days = 30;
}

export interface MentorCounts {
  questions: number;
  learners: number;
  /** Questions that the course does not cover. */
  unanswered: number;
  /** Questions, requests for feedback and prompts that were put to the model, and its failures. */
  modelCalls: number;
  modelFailures: number;
  /** Questions that a daily limit kept from the model. */
  limited: number;
  promptTokens: number;
  completionTokens: number;
  thumbsUp: number;
  thumbsDown: number;
}

/** `GET /api/admin/mentor/usage`. */
export interface MentorUsage {
  /** Null if there is none. */
  model: string | null;
  dailyLimits: { learner: number; academy: number };
  totals: MentorCounts;
  /** Every day of the period, oldest first. */
  days: (MentorCounts & { day: string })[];
}

declare module '../call' {
  interface Calls {
    'mentor.usage': Call<Confined<{ days: number }>, MentorUsage>;
  }
}
