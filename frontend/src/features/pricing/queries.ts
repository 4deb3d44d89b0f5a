import type { Purchase } from '@academy/api-types';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { nullIfNotFound, toFieldErrors } from '../../shared/api/errors';
import { ofProduct } from '../../shared/sales/product';
import { OFFER_KEY } from '../../shared/sales/queries';

/** Null unless it is on sale. */
export const productQuery = (id: string) =>
  queryOptions({
    queryKey: [...OFFER_KEY, id, 'details'],
    queryFn: () => api.get('/api/products/{id}', { path: { id } }).catch(nullIfNotFound),
  });

export const bundlesWithQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...OFFER_KEY, 'bundles-with', courseId],
    queryFn: () => api.get('/api/products', { query: { courseId, kind: 'bundle' } }),
  });

/** A visitor's address keeps their own unpaid order from counting against their coupon. */
export const quoteQuery = (productId: string, seats: number, couponCode: string, email: string) =>
  queryOptions({
    queryKey: [...OFFER_KEY, productId, 'quote', seats, couponCode],
    async queryFn() {
      const basket = { ...ofProduct(productId), seats, couponCode };
      try {
        return await api.post('/api/quote', {
          body: { ...basket, email: email.trim() || undefined },
        });
      } catch (error) {
        // A half-typed address is no fault of the coupon's.
        if (!toFieldErrors(error).email) throw error;
        return api.post('/api/quote', { body: basket });
      }
    },
    gcTime: 0,
  });

export const createPaymentIntent = (body: Purchase) =>
  api.post('/api/create-payment-intent', { body });

/** The same one-time order, for the form that is embedded in the pricing page. */
export const createSubscription = (purchase: Purchase) =>
  api.post('/api/create-subscription', {
    body: { ...purchase, planId: purchase.productId ? undefined : 'lifetime' },
  });
