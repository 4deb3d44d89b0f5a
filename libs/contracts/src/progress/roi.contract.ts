import { IsIn, IsInt, IsNumber, IsOptional, IsString, Max, Min } from 'class-validator';
import type { Call } from '../call';
import { EmptyToNull, IsOptionalNotNull, IsSingleLine, Length, Trim } from '../input';

// A learner's own returns. Money is in dollars. A `PUT` keeps the fields that it is not sent.

const MAX_AMOUNT = 1_000_000_000_000;

interface RoiRef {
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

interface RecordBase {
  id: string;
  label: string | null;
  /** The learner's day on which they last changed it. */
  day: string;
  createdAt: string;
}

class RoiFields {
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  label?: string | null;

  /** In hours. */
  @IsOptional()
  @EmptyToNull()
  @IsInt()
  @Min(0)
  @Max(1_000_000)
  timeInvested?: number | null;

  @IsOptional()
  @EmptyToNull()
  @IsNumber()
  @Min(0)
  @Max(MAX_AMOUNT)
  actualReturn?: number | null;

  @IsOptionalNotNull()
  @IsIn(ROI_METHODS)
  calculationMethod?: RoiMethod;
}

/** `POST /api/roi-calculations`. */
export class RoiInput extends RoiFields {
  @IsNumber()
  @Min(0.01)
  @Max(MAX_AMOUNT)
  investmentAmount!: number;

  @IsNumber()
  @Min(0)
  @Max(MAX_AMOUNT)
  projectedReturn!: number;
}

/** `PUT /api/roi-calculations/{id}`. */
export class RoiChange extends RoiFields {
  @IsOptionalNotNull()
  @IsNumber()
  @Min(0.01)
  @Max(MAX_AMOUNT)
  investmentAmount?: number;

  @IsOptionalNotNull()
  @IsNumber()
  @Min(0)
  @Max(MAX_AMOUNT)
  projectedReturn?: number;
}

export interface RoiRecord extends RecordBase {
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
    'progress.change-roi': Call<RoiChange & RoiRef, RoiRecord>;
    'progress.delete-roi': Call<RoiRef, null>;
  }
}
