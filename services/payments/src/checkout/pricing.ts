import {
  invalid,
  minimumCharge,
  MAX_CHARGE,
  type CouponTerms,
  type OrderTerms,
  type Price,
} from '@academy/contracts';

export interface OfferedCoupon extends CouponTerms {
  withdrawn: boolean;
  uses: number;
}

type Priced = Pick<OrderTerms, 'amount' | 'couponCode' | 'couponUses'>;

export const invalidCoupon = (problem = 'This is not a coupon that we know') =>
  invalid({ couponCode: problem });

/** To the nearest minor unit, a half going to the buyer. In basis points, which multiply exactly. */
const percentOf = (amount: number, percent: number) =>
  Math.round((amount * Math.round(percent * 100)) / 10_000);

/**
 * Whether a coupon has taken off at least nine tenths. Only then is a remainder that the provider
 * refuses waived: otherwise the price itself is too low, and any coupon would give the course away.
 */
export const isNearlyFree = ({ amount, unitPrice, seats }: OrderTerms) =>
  amount * 10 <= unitPrice * seats;

export function calculatePrice(
  price: Price & Pick<OrderTerms, 'productId'>,
  seats: number,
  now: string,
  coupon?: OfferedCoupon,
): Priced {
  const full = price.unitPrice * seats;
  if (full > MAX_CHARGE) throw invalid({ seats: 'Are too many to pay for at once' });
  if (!coupon) return { amount: full, couponCode: null, couponUses: 0 };

  const { code, off, productId, withdrawn, expiresAt, maxUses, uses } = coupon;
  if (withdrawn || ('currency' in off && off.currency !== price.currency)) throw invalidCoupon();
  if (productId && productId !== price.productId) {
    throw invalidCoupon('This coupon is for another product');
  }
  if (expiresAt && now >= expiresAt) throw invalidCoupon('This coupon has expired');

  // Or one use of a 100% coupon would be good for a hundred seats.
  const couponUses = 'percent' in off ? seats : 1;
  const left = (maxUses ?? Infinity) - uses;
  if (left < 1) throw invalidCoupon('This coupon has been used up');
  if (left < couponUses) {
    throw invalidCoupon(
      `This coupon is good for only ${left} more ${left === 1 ? 'seat' : 'seats'}`,
    );
  }

  const rest = full - ('percent' in off ? percentOf(full, off.percent) : off.amount);
  // What is too little to charge is waived.
  return { amount: rest < minimumCharge(price.currency) ? 0 : rest, couponCode: code, couponUses };
}
