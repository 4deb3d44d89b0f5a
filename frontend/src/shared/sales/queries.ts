import { queryOptions } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { nullIfNotFound } from '../api/errors';
import { SITE_KEY } from '../site/queries';

/**
 * Null when access is open. Screens that sell read this and not the site's copy, because the call
 * also sets the cookie by which two tabs share one order.
 */
export const offerQuery = queryOptions({
  queryKey: [...SITE_KEY, 'offer'],
  async queryFn() {
    const [offer] = await api.get('/api/subscription-plans');
    return offer ?? null;
  },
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
