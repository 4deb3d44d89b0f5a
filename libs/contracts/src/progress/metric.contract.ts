import {
  ArrayMaxSize,
  IsArray,
  IsBoolean,
  IsIn,
  IsNumber,
  IsOptional,
  IsString,
  Max,
  Min,
} from 'class-validator';
import type { Call } from '../call';
import type { DomainEvent } from '../event';
import { EmptyToNull, IsOptionalNotNull, IsSingleLine, IsSlug, Length, Trim } from '../input';

const MAX_AMOUNT = 1_000_000_000_000;

interface MetricRef {
  id: string;
}

// A learner's own business figures. Money is in dollars. A `PUT` keeps the fields that it is not sent.

const METRIC_TYPES = [
  'revenue',
  'conversion_rate',
  'customer_acquisition_cost',
  'lifetime_value',
  'efficiency',
  'custom',
] as const;
export type MetricType = (typeof METRIC_TYPES)[number];

class MetricFields {
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  label?: string | null;

  @IsOptional()
  @EmptyToNull()
  @IsNumber()
  @Min(0)
  @Max(MAX_AMOUNT)
  baselineValue?: number | null;

  @IsOptional()
  @EmptyToNull()
  @IsNumber()
  @Min(0)
  @Max(MAX_AMOUNT)
  currentValue?: number | null;

  @IsOptional()
  @EmptyToNull()
  @IsNumber()
  @Min(0)
  @Max(MAX_AMOUNT)
  targetValue?: number | null;

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(100)
  @IsSlug({ each: true })
  attributedModules?: string[];
}

/** `POST /api/business-impact`. */
export class MetricInput extends MetricFields {
  @IsIn(METRIC_TYPES)
  metricType!: MetricType;
}

/** `PUT /api/business-impact/{id}`. */
export class MetricChange extends MetricFields {
  @IsOptionalNotNull()
  @IsIn(METRIC_TYPES)
  metricType?: MetricType;
}

interface RecordBase {
  id: string;
  label: string | null;
  /** The learner's day on which they last changed it. */
  day: string;
  createdAt: string;
}

export interface ImpactMetric extends RecordBase {
  metricType: MetricType;
  baselineValue: number | null;
  currentValue: number | null;
  /** Absent unless one has been set. */
  targetValue?: number | null;
  /** From the baseline to the current value. It is 0 if either is missing, or the baseline is 0. */
  changePercentage: number;
  /** The same, except that a cost, or a custom figure whose target is below its baseline, improves by falling. */
  improvementPercentage: number;
  attributedModules: string[];
  /** Changes with every edit. */
  revision: string;
  /** Any edit makes it self-reported again. */
  verificationStatus: 'self_reported' | 'verified';
}

export class MetricVerification {
  @IsBoolean()
  verified!: boolean;

  /** Of the figures that the admin saw. It is refused if they have been edited since. */
  @IsOptionalNotNull()
  @IsSlug()
  revision?: string;
}

/** An admin's verdict. The figures themselves are in no event. */
export type MetricChecked = DomainEvent<
  'academy.progress.metric-checked.v1',
  { learnerId: string; metricId: string; verified: boolean }
>;

/** Those of the metric's modules that the learner may know of. The copy in `progress` may lag. */
interface PublishedIds {
  publishedIds: string[];
}

declare module '../call' {
  interface Calls {
    'progress.add-metric': Call<{ metric: MetricInput } & PublishedIds, ImpactMetric>;
    'progress.change-metric': Call<
      { changes: MetricChange } & MetricRef & PublishedIds,
      ImpactMetric
    >;
    'progress.delete-metric': Call<MetricRef, null>;
    'progress.metrics-of': Call<{ learnerId: string }, ImpactMetric[]>;
    'progress.verify-metric': Call<MetricVerification & MetricRef, ImpactMetric>;
  }
}

declare module '../event' {
  interface Events {
    metric: MetricChecked;
  }
}
