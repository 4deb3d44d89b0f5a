import { IsBoolean, IsInt, IsNumber, Max, Min } from 'class-validator';
import type { Call } from '../call';
import type { CourseRef } from '../catalogue/course-id';
import type { DomainEvent } from '../event';
import { IsOptionalNotNull, IsSlug } from '../input';
import type { StudyEventData } from './learning.contract';

/** The most study time that one report can add. */
export const MAX_REPORTED_SECONDS = 3600;

/** How long a device may have waited for a connection with something to report. */
export const MAX_REPORT_AGE_SECONDS = 90 * 24 * 3600;

/** Time studied since the previous report. */
export class StudyTimeReport {
  @IsSlug()
  moduleId!: string;

  @IsInt()
  @Min(1)
  @Max(MAX_REPORTED_SECONDS)
  seconds!: number;

  /** For a report that had to wait, such as one made offline. */
  @IsOptionalNotNull()
  @IsNumber()
  @Min(0)
  @Max(MAX_REPORT_AGE_SECONDS)
  endedSecondsAgo?: number;

  /** Time in the daily review, which does not make the module the one last worked on. */
  @IsOptionalNotNull()
  @IsBoolean()
  inReview?: boolean;
}

export type TimeStudied = DomainEvent<
  'academy.progress.time-studied.v1',
  StudyEventData & {
    seconds: number;
    /** The learner's total for `day`, over all modules. */
    secondsThatDay: number;
    /** The end of the counted span. No other report can count any part of that span. */
    until: string;
    /** It was reported too long after the end of `day` for a streak or a reward. */
    late?: true;
    /** It was spent in the daily review, and not in the module itself. */
    inReview?: true;
  }
>;

declare module '../call' {
  interface Calls {
    'progress.report-time': Call<
      StudyTimeReport & CourseRef & { accountCreatedAt: string },
      { secondsCounted: number }
    >;
  }
}

declare module '../event' {
  interface Events {
    studyTime: TimeStudied;
  }
}
