import { IsInt, Max, Min } from 'class-validator';
import type { Call } from '../call';
import { InCourse } from '../catalogue/course.input';
import { IsOptionalNotNull, ToNumber } from '../input';
import type { AssessmentResult, CourseVersionRef, SkillRecord } from './assessment.contract';
import type { ImpactMetric } from './metric.contract';
import type { RoiRecord } from './roi.contract';

/** The learner's last so many days, today included. Without it, all time. */
export class Period extends InCourse {
  @IsOptionalNotNull()
  @ToNumber()
  @IsInt()
  @Min(1)
  @Max(365)
  days?: number;
}

/** An item of `GET /api/analytics/learning`: one day's work in one module. */
export interface LearningRecord {
  id: string;
  moduleId: string;
  day: string;
  /** In minutes, to one decimal. */
  sessionDuration: number;
  /** Sections and videos that were finished, and quiz and review questions that were answered. */
  actions: number;
  /** 50 × minutes ÷ 15, plus 50 × actions ÷ 5. Each half is at most 50. */
  engagementScore: number;
}

export interface Totals {
  minutes: number;
  /** The mean of the learning records' scores. Null if there are none. */
  engagement: number | null;
  /** `totalReturn` less the investments, so a loss is negative. */
  roi: number;
  /** The ROI records' returns: actual where given, and else projected. */
  totalReturn: number;
  metrics: number;
  verifiedMetrics: number;
}

/** `GET /api/analytics`: one period's activity in one course, and all metrics and ROI records. Lists are newest first. */
export interface Analytics {
  /** Over all time, `firstDay` is the first with anything to show. */
  firstDay: string;
  lastDay: string;
  totals: Totals;
  /** Of the equally long period before, with the records that existed by its end. Null over all time. */
  totalsBefore: Totals | null;
  learning: LearningRecord[];
  /** In the course, the baseline against the period's latest result. Empty if the period has none. */
  skills: SkillRecord[];
  assessments: AssessmentResult[];
  metrics: ImpactMetric[];
  roi: RoiRecord[];
}

declare module '../call' {
  interface Calls {
    /** Without `assessedIn`, the answer has no skills or assessments. */
    'progress.analytics': Call<Period & { assessedIn?: CourseVersionRef }, Analytics>;
  }
}
