import type { Call, OpenCall } from '../call';
import type { LinkToken } from '../common/link-token.input';
import { Clearable, Field, whole } from '../input/fields';

/** `PATCH /api/study-plan`. */
export class StudyPlanChange {
  /** Null goes back to the suggestion. */
  @Field(whole({ min: 1, max: 240 })) @Clearable() goalMinutes?: number | null;
  /** Null turns reminders off. */
  @Field(whole({ max: 23 })) @Clearable() reminderHour?: number | null;
}

/** `GET /api/study-plan`. */
export interface StudyPlan {
  /** The daily goal: the learner's own, or else the suggestion. */
  goalMinutes: number;
  /** From the weekly time that they named in onboarding. */
  suggestedMinutes: number;
  /** In the learner's time zone. Null unless they have asked for reminders. */
  reminderHour: number | null;
}

declare module '../call' {
  interface Calls {
    'accounts.study-plan': Call<null, StudyPlan>;
    'accounts.change-study-plan': Call<StudyPlanChange, StudyPlan>;
    'accounts.unsubscribe': OpenCall<LinkToken, null>;
  }
}
