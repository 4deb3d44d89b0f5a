import type { Purchase } from '@academy/api-types';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { toFieldErrors } from '../../shared/api/errors';
import { offerQuery } from '../../shared/sales/queries';

/** A visitor's address keeps their own unpaid order from counting against their coupon. */
export const quoteQuery = (seats: number, couponCode: string, email: string) =>
  queryOptions({
    queryKey: [...offerQuery.queryKey, 'quote', seats, couponCode],
    async queryFn() {
      const body = { seats, couponCode, email: email.trim() || undefined };
      try {
        return await api.post('/api/quote', { body });
      } catch (error) {
        // A half-typed address is no fault of the coupon's.
        if (!toFieldErrors(error).email) throw error;
        return api.post('/api/quote', { body: { seats, couponCode } });
      }
    },
    gcTime: 0,
  });

export const createPaymentIntent = (body: Purchase) =>
  api.post('/api/create-payment-intent', { body });

/** The same one-time order, for the form that is embedded in the pricing page. */
export const createSubscription = (purchase: Purchase) =>
  api.post('/api/create-subscription', { body: { ...purchase, planId: 'lifetime' } });
