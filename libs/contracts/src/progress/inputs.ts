import { MAX_OPTIONS, MAX_SECTIONS } from '../catalogue/inputs';
import { Field, flag, list, number, Optional, slug, whole } from '../input/fields';

/** The most study time that one report can add. */
export const MAX_REPORTED_SECONDS = 3600;

/** How long a device may have waited for a connection with something to report. */
export const MAX_REPORT_AGE_SECONDS = 90 * 24 * 3600;

/** What a learner says they did. Claims of completion, percent or quiz results are dropped. */
export class ProgressReport {
  @Field(slug) moduleId!: string;
  @Field(list(slug, { max: MAX_SECTIONS })) @Optional() sectionIds?: string[];

  /** Indexes into the current order of the sections. */
  @Field(list(whole({ max: MAX_SECTIONS - 1 }), { max: 10 * MAX_SECTIONS }))
  @Optional()
  sectionsCompleted?: number[];

  @Field(flag) @Optional() videoWatched?: boolean;

  /** Minutes spent on the module in all. */
  @Field(number({ max: 1_000_000_000 })) @Optional() timeSpent?: number;
}

/** Time studied since the previous report. */
export class StudyTimeReport {
  @Field(slug) moduleId!: string;
  @Field(whole({ min: 1, max: MAX_REPORTED_SECONDS })) seconds!: number;

  /** For a report that had to wait, such as one made offline. */
  @Field(number({ max: MAX_REPORT_AGE_SECONDS })) @Optional() endedSecondsAgo?: number;

  /** Time in the daily review, which does not make the module the one last worked on. */
  @Field(flag) @Optional() inReview?: boolean;
}

export class QuizAnswer {
  @Field(whole({ max: MAX_OPTIONS - 1 })) option!: number;
}
