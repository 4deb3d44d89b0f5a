import type { BillingDetails } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { nullIfNotFound } from '../../shared/api/errors';
import { BILLING_KEY, refreshBilling } from '../../shared/orders/queries';

/** Null if the order has no receipt, or is someone else's. */
export const receiptQuery = (id: string) =>
  queryOptions({
    queryKey: [...BILLING_KEY, 'receipt', id],
    queryFn: () => api.get('/api/orders/{id}/receipt', { path: { id } }).catch(nullIfNotFound),
  });

export async function updateBillingDetails(client: QueryClient, id: string, body: BillingDetails) {
  await api.put('/api/orders/{id}/billing', { path: { id }, body });
  await refreshBilling(client);
}

export const refundOrder = (id: string) => api.post('/api/orders/{id}/refund', { path: { id } });
