import { queryOptions } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { hasStatus, nullIfNotFound } from '../api/errors';
import { BILLING_KEY } from '../orders/queries';
import { SITE_KEY } from '../site/queries';
import { ofProduct } from './product';

/** Begins the key of everything that says what is on sale, and for how much. */
export const OFFER_KEY = [...SITE_KEY, 'offer'];

/**
 * Null when the product is not on sale. Screens that sell read this and not the site's copy, because
 * the call also sets the cookie by which two tabs share one order.
 */
export const offerQuery = (productId: string) =>
  queryOptions({
    queryKey: [...OFFER_KEY, productId],
    async queryFn() {
      const [offer] = await api.get('/api/subscription-plans', { query: ofProduct(productId) });
      return offer ?? null;
    },
  });

/** Those of a product's courses that a signed-in buyer has for good. None if it is not on sale. */
export const ownedCoursesQuery = (productId: string, userId: string | undefined) =>
  queryOptions({
    queryKey: [...BILLING_KEY, 'owned', productId, userId],
    async queryFn() {
      if (!userId) return [];
      try {
        return (await api.post('/api/quote', { body: { productId } })).ownedCourses;
      } catch (error) {
        if (hasStatus(error, 400, 404, 409)) return [];
        throw error;
      }
    },
    // They may have bought one in another tab since.
    gcTime: 0,
  });

/** Null if the order is missing or is someone else's. */
export const fetchOrder = (paymentId: string) =>
  api.get('/api/checkout/{id}', { path: { id: paymentId } }).catch(nullIfNotFound);

export const orderQuery = (paymentId: string) =>
  queryOptions({
    queryKey: ['order', paymentId],
    queryFn: () => fetchOrder(paymentId),
    // No notice reaches a visitor, so each screen reads the order anew.
    gcTime: 0,
  });
