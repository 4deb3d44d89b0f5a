import type { Offer } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import type { NumberRule } from '../../shared/numbers/read-number';
import { toTypedNumber } from '../../shared/numbers/typed-number';
import type { Sums } from '../../shared/sales/price-lines';
import { quoteQuery } from './queries';
import type { DraftForm } from './use-order-draft';

/** The seats and the coupon that have been chosen, and what they come to. */
export function useBasket(offer: Offer, minSeats: number, draft: DraftForm) {
  const { seats: seatsText, couponCode: couponText, appliedCoupon: couponCode } = draft.values;
  const seatsRule: NumberRule = { kind: 'count', min: minSeats, max: offer.maxSeats };
  const typed = toTypedNumber(seatsText, seatsRule);
  const isValid = typeof typed === 'number';
  // With a wrong number there is no quote, and the field holds back its form.
  const seats = isValid ? typed : 0;

  const coupon = useQuery({
    ...quoteQuery(offer.id, seats, couponCode, draft.values.email),
    enabled: isValid && couponCode !== '',
  });

  const { price, currency } = offer;
  const listPrice: Sums = {
    seats,
    unitPrice: price,
    discount: 0,
    amount: price * seats,
    currency,
    couponCode: null,
  };
  const couponQuote = coupon.error ? undefined : coupon.data;
  const quote = isValid ? (couponQuote ?? listPrice) : null;

  function applyCoupon(code: string) {
    if (code !== '' && code === couponCode) void coupon.refetch();
    draft.change({ appliedCoupon: code });
  }

  function retryRefusedCoupon() {
    if (coupon.error) void coupon.refetch();
  }

  function typeCoupon(text: string) {
    draft.change({ couponCode: text, appliedCoupon: '' });
  }

  function setSeatsText(text: string) {
    draft.change({ seats: text });
  }

  return {
    seats,
    seatsRule,
    seatsText,
    setSeatsText,
    couponText,
    typeCoupon,
    applyCoupon,
    retryRefusedCoupon,
    coupon,
    quote,
  };
}

export type Basket = ReturnType<typeof useBasket>;
