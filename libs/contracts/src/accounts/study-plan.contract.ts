import { IsInt, IsOptional, Max, Min } from 'class-validator';
import type { Call, OpenCall } from '../call';
import type { LinkToken } from '../common/link-token.input';
import { EmptyToNull } from '../input';

/** `PATCH /api/study-plan`. */
export class StudyPlanChange {
  /** Null goes back to the suggestion. */
  @IsOptional()
  @EmptyToNull()
  @IsInt()
  @Min(1)
  @Max(240)
  goalMinutes?: number | null;

  /** Null turns reminders off. */
  @IsOptional()
  @EmptyToNull()
  @IsInt()
  @Min(0)
  @Max(23)
  reminderHour?: number | null;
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
