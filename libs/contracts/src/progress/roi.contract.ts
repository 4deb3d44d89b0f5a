import type { Call } from '../call';
import { Clearable, Field, line, number, oneOf, Optional, Trimmed, whole } from '../input/fields';

interface Ref {
  id: string;
}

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

interface Kept {
  id: string;
  label: string | null;
  /** The learner's day on which they last changed it. */
  day: string;
  createdAt: string;
}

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

declare module '../call' {
  interface Calls {
    'progress.add-roi': Call<RoiInput, RoiRecord>;
    'progress.change-roi': Call<RoiChange & Ref, RoiRecord>;
    'progress.delete-roi': Call<Ref, null>;
  }
}
