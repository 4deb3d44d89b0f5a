import type { DomainEvent } from '../event';
import {
  Clearable,
  Field,
  flag,
  line,
  list,
  number,
  oneOf,
  Optional,
  slug,
  Trimmed,
  whole,
} from '../input/fields';

// A learner's own business figures. Money is in dollars. A `PUT` keeps the fields that it is not sent.

const METRIC_TYPES = [
  'revenue',
  'conversion_rate',
  'customer_acquisition_cost',
  'lifetime_value',
  'efficiency',
] as const;
export type MetricType = (typeof METRIC_TYPES)[number];

/** `illustration` is for a result that was saved from the ROI calculator. */
const ROI_METHODS = [
  'learning_time',
  'revenue_impact',
  'cost_savings',
  'efficiency_gains',
  'illustration',
] as const;
export type RoiMethod = (typeof ROI_METHODS)[number];

const MOST = 1_000_000_000_000;
const amount = number({ max: MOST });
const investment = number({ min: 0.01, max: MOST });
const label = line({ max: 100 });

class MetricFields {
  @Field(label) @Trimmed() @Clearable() label?: string | null;
  @Field(amount) @Clearable() baselineValue?: number | null;
  @Field(amount) @Clearable() currentValue?: number | null;
  @Field(list(slug, { max: 100 })) @Optional() attributedModules?: string[];
}

/** `POST /api/business-impact`. */
export class MetricInput extends MetricFields {
  @Field(oneOf(METRIC_TYPES)) metricType!: MetricType;
}

/** `PUT /api/business-impact/{id}`. */
export class MetricChange extends MetricFields {
  @Field(oneOf(METRIC_TYPES)) @Optional() metricType?: MetricType;
}

interface Kept {
  id: string;
  label: string | null;
  /** The learner's day on which they last changed it. */
  day: string;
  createdAt: string;
}

export interface ImpactMetric extends Kept {
  metricType: MetricType;
  baselineValue: number | null;
  currentValue: number | null;
  /** From the baseline to the current value. It is 0 if either is missing, or the baseline is 0. */
  changePercentage: number;
  /** The same, except that a cost improves by falling. */
  improvementPercentage: number;
  attributedModules: string[];
  /** Changes with every edit. */
  revision: string;
  /** Any edit makes it self-reported again. */
  verificationStatus: 'self_reported' | 'verified';
}

export class MetricVerification {
  @Field(flag) verified!: boolean;
  /** Of the figures that the admin saw. It is refused if they have been edited since. */
  @Field(slug) @Optional() revision?: string;
}

/** An admin's verdict. The figures themselves are in no event. */
export type MetricChecked = DomainEvent<
  'academy.progress.metric-checked.v1',
  { learnerId: string; metricId: string; verified: boolean }
>;

class RoiFields {
  @Field(label) @Trimmed() @Clearable() label?: string | null;
  /** In hours. */
  @Field(whole({ max: 1_000_000 })) @Clearable() timeInvested?: number | null;
  @Field(amount) @Clearable() actualReturn?: number | null;
  @Field(oneOf(ROI_METHODS)) @Optional() calculationMethod?: RoiMethod;
}

/** `POST /api/roi-calculations`. */
export class RoiInput extends RoiFields {
  @Field(investment) investmentAmount!: number;
  @Field(amount) projectedReturn!: number;
}

/** `PUT /api/roi-calculations/{id}`. */
export class RoiChange extends RoiFields {
  @Field(investment) @Optional() investmentAmount?: number;
  @Field(amount) @Optional() projectedReturn?: number;
}

export interface RoiRecord extends Kept {
  investmentAmount: number;
  timeInvested: number | null;
  projectedReturn: number;
  actualReturn: number | null;
  calculationMethod: RoiMethod;
  /** Of the actual return where there is one, and else of the projected. */
  roiPercentage: number;
  projectedRoiPercentage: number;
}
