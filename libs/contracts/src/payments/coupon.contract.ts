import { IsInt, IsNumber, IsOptional, Matches, Max, Min } from 'class-validator';
import type { Call } from '../call';
import type { Paging } from '../common/paging.input';
import type { DomainEvent } from '../event';
import { EmptyToNull, IsInstant, IsSlug, MaxDecimalPlaces, ToUpperCase, Trim } from '../input';
import type { Currency } from './money';

// Inputs and answers have amounts in major units (89 is $89), and events in minor units (8900).

export interface Coupon {
  code: string;
  /** Null if it is good for every product. */
  productId: string | null;
  percentOff: number | null;
  amountOff: number | null;
  currency: Currency | null;
  expiresAt: string | null;
  maxUses: number | null;
  uses: number;
  withdrawn: boolean;
}

export const IsCouponCode = () =>
  Matches(/^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$/, {
    message: 'Must be up to 40 letters, digits, dashes and underscores',
    context: { schema: { examples: ['SPRING'] } },
  });

/** It has one of `percentOff` and `amountOff`. */
export class CouponInput {
  @Trim()
  @ToUpperCase()
  @IsCouponCode()
  code!: string;

  /** Without one, it is good for every product. */
  @IsOptional()
  @EmptyToNull()
  @IsSlug()
  productId?: string | null;

  @IsOptional()
  @EmptyToNull()
  @IsNumber()
  @Min(0.01)
  @Max(100)
  @MaxDecimalPlaces(2)
  percentOff?: number | null;

  @IsOptional()
  @EmptyToNull()
  @IsNumber()
  @Min(0.01)
  @Max(1_000_000)
  amountOff?: number | null;

  @IsOptional()
  @EmptyToNull()
  @IsInstant()
  expiresAt?: string | null;

  @IsOptional()
  @EmptyToNull()
  @IsInt()
  @Min(1)
  @Max(1_000_000)
  maxUses?: number | null;
}

export interface CouponTerms {
  code: string;
  productId: string | null;
  off: { percent: number } | { amount: number; currency: Currency };
  expiresAt: string | null;
  maxUses: number | null;
}

export type CouponEvent =
  | DomainEvent<'academy.payments.coupon-created.v1', CouponTerms>
  | DomainEvent<'academy.payments.coupon-withdrawn.v1', { code: string }>;

declare module '../call' {
  interface Calls {
    'payments.list-coupons': Call<Paging, { coupons: Coupon[]; total: number }>;
    'payments.create-coupon': Call<CouponInput, Coupon>;
    'payments.withdraw-coupon': Call<{ code: string }, null>;
  }
}

declare module '../event' {
  interface Events {
    coupon: CouponEvent;
  }
}
