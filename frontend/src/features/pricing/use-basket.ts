import type { Offer, Quote } from '@academy/contracts';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../shared/api/client';
import { fieldErrorsOf } from '../../shared/api/errors';
import type { NumberRule } from '../../shared/numbers/read-number';
import { typedNumberOf } from '../../shared/numbers/typed-number';
import { offerQuery } from '../../shared/sales/offer';
import type { DraftForm } from './use-order-draft';

/** A visitor's address keeps their own unpaid order from counting against their coupon. */
async function quoteFor(basket: { seats: number; couponCode: string }, email: string) {
  try {
    return await api.post<Quote>('/api/quote', { ...basket, email: email.trim() || undefined });
  } catch (error) {
    // A half-typed address is no fault of the coupon's.
    if (!fieldErrorsOf(error).email) throw error;
    return api.post<Quote>('/api/quote', basket);
  }
}

/** The seats and the coupon that have been chosen, and what they come to. */
export function useBasket(offer: Offer, minSeats: number, draft: DraftForm) {
  const { seats: seatsText, couponCode: couponText, appliedCoupon: couponCode } = draft.values;
  const seatsRule: NumberRule = { kind: 'count', min: minSeats, max: offer.maxSeats };
  const typed = typedNumberOf(seatsText, seatsRule);
  const isValid = typeof typed === 'number';
  // With a wrong number there is no quote, and the field holds back its form.
  const seats = isValid ? typed : 0;

  const coupon = useQuery({
    queryKey: [...offerQuery.queryKey, 'quote', seats, couponCode],
    queryFn: () => quoteFor({ seats, couponCode }, draft.values.email),
    enabled: isValid && couponCode !== '',
    gcTime: 0,
  });

  const { price, currency } = offer;
  const listPrice: Quote = {
    seats,
    unitPrice: price,
    discount: 0,
    amount: price * seats,
    currency,
    couponCode: null,
  };
  const quote = isValid ? ((coupon.error ? null : coupon.data) ?? listPrice) : null;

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
