import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';

/** Begins the key of orders, teams, invitations and receipts. */
export const BILLING_KEY = ['billing'];

export const billingQuery = queryOptions({
  queryKey: BILLING_KEY,
  queryFn: () => api.get('/api/billing'),
  // No notice tells of a guarantee running out.
  refetchOnMount: 'always',
});

export const teamsQuery = queryOptions({
  queryKey: [...BILLING_KEY, 'teams'],
  queryFn: () => api.get('/api/teams'),
  // Notices of progress go only to the learner who made it.
  refetchOnMount: 'always',
  refetchOnWindowFocus: 'always',
});

export const refreshBilling = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: BILLING_KEY });
