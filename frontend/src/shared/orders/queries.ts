import type { Billing, OpenInvitation, Receipt, Team } from '@academy/contracts';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/client';
import { hasStatus } from '../api/errors';

const BILLING = 'billing';

export const billingQuery = queryOptions({
  queryKey: [BILLING],
  queryFn: () => api.get<Billing>('/api/billing'),
  // No notice tells of a guarantee running out.
  refetchOnMount: 'always',
});

export const teamsQuery = queryOptions({
  queryKey: [BILLING, 'teams'],
  queryFn: () => api.get<Team[]>('/api/teams'),
  // Notices of progress go only to the learner who made it.
  refetchOnMount: 'always',
  refetchOnWindowFocus: 'always',
});

export const invitationsQuery = queryOptions({
  queryKey: [BILLING, 'invitations'],
  queryFn: () => api.get<OpenInvitation[]>('/api/invitations'),
  // No notice tells of one that is mailed, or withdrawn.
  refetchOnMount: 'always',
  refetchOnWindowFocus: 'always',
});

/** Null if the order has no receipt, or is someone else's. */
export const receiptQuery = (orderId: string) =>
  queryOptions({
    queryKey: [BILLING, 'receipt', orderId],
    async queryFn() {
      try {
        return await api.get<Receipt>(`/api/orders/${encodeURIComponent(orderId)}/receipt`);
      } catch (error) {
        if (hasStatus(error, 400, 404)) return null;
        throw error;
      }
    },
  });

/** Orders, teams, invitations and receipts. */
export const refreshBilling = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: [BILLING] });
