import { toMajor, type Coupon, type CouponTerms } from '@academy/contracts';

export function toCouponView(
  { off, ...terms }: CouponTerms,
  uses: number,
  withdrawn: boolean,
): Coupon {
  const discount =
    'percent' in off
      ? { percentOff: off.percent, amountOff: null, currency: null }
      : { percentOff: null, amountOff: toMajor(off.amount, off.currency), currency: off.currency };
  return { ...terms, ...discount, uses, withdrawn };
}
