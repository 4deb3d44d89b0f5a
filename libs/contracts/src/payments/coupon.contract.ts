import type { Call } from '../call';
import type { Paging } from '../common/paging.input';
import type { DomainEvent } from '../event';
import { Clearable, Field, instant, matching, number, refined, Tidy, whole } from '../input/fields';
import type { Currency } from './money';

export interface Coupon {
  code: string;
  percentOff: number | null;
  amountOff: number | null;
  currency: Currency | null;
  expiresAt: string | null;
  maxUses: number | null;
  uses: number;
  withdrawn: boolean;
}

const money = number({ min: 0.01, max: 1_000_000 });
const Capitals = () =>
  Tidy((value) => (typeof value === 'string' ? value.trim().toUpperCase() : value));

export const couponCode = matching(
  /^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$/,
  'Must be up to 40 letters, digits, dashes and underscores',
  'SPRING',
);

const percentage = refined(
  number({ min: 0.01, max: 100 }),
  (value) =>
    Number((value as number).toFixed(2)) === value ? undefined : 'Must have at most 2 decimals',
  { description: 'Must have at most 2 decimals.' },
);

/** It has one of `percentOff` and `amountOff`. */
export class CouponInput {
  @Field(couponCode) @Capitals() code!: string;
  @Field(percentage) @Clearable() percentOff?: number | null;
  @Field(money) @Clearable() amountOff?: number | null;
  @Field(instant) @Clearable() expiresAt?: string | null;
  @Field(whole({ min: 1, max: 1_000_000 })) @Clearable() maxUses?: number | null;
}

export interface CouponTerms {
  code: string;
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
