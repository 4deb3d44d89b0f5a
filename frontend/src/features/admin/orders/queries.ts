import type { AdminRefund, EmailAddress, Reassignment, SeatAddition } from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import { apiUrl } from '../../../shared/api/api-url';
import type { Query } from '../../../shared/api/operations';
import { adminListQuery, adminQuery } from '../api/admin-query';

export type OrderFilter = Query<'get', '/api/admin/orders'>;

export const ordersQuery = (query: OrderFilter) =>
  adminListQuery(['orders', query], () => api.getPage('/api/admin/orders', { query }));

export const ordersCsvUrl = (query: Query<'get', '/api/admin/orders.csv'>) =>
  apiUrl.get('/api/admin/orders.csv', { query });

export const orderRecordQuery = (id: string) =>
  adminQuery(['orders', id], () => api.get('/api/admin/orders/{id}/record', { path: { id } }));

/** The oldest ten, and how many there are. */
export const orderProblemsQuery = adminQuery(['order-problems'], () =>
  api.getPage('/api/admin/order-problems', { query: { limit: 10 } }),
);

export type SalesFilter = Query<'get', '/api/admin/revenue'>;

export const revenueQuery = (query: SalesFilter) =>
  adminListQuery(['revenue', query], () => api.get('/api/admin/revenue', { query }));

export const strandedTeamsQuery = adminQuery(['stranded-teams'], () =>
  api.get('/api/admin/stranded-teams'),
);

export const teamQuery = (id: string) =>
  adminQuery(['teams', id], () => api.get('/api/admin/teams/{id}', { path: { id } }));

export const refundOrder = (id: string, body: AdminRefund = {}) =>
  api.post('/api/admin/orders/{id}/refund', { path: { id }, body });

export const resendClaimLink = (id: string) =>
  api.post('/api/admin/orders/{id}/resend', { path: { id } });

export const reassignOrder = (id: string, body: Reassignment) =>
  api.post('/api/admin/orders/{id}/reassign', { path: { id }, body });

export const resolveOrderProblems = (id: string) =>
  api.delete('/api/admin/orders/{id}/problems', { path: { id } });

export const changeTeamManager = (id: string, body: EmailAddress) =>
  api.put('/api/admin/teams/{id}/manager', { path: { id }, body });

export const addSeats = (id: string, body: SeatAddition) =>
  api.post('/api/admin/teams/{id}/seats', { path: { id }, body });

export const freeSeat = (id: string, seat: number) =>
  api.delete('/api/admin/teams/{id}/seats/{seat}/holder', { path: { id, seat } });

export const unclaimedOrdersQuery = (email: string) =>
  adminQuery(['unclaimed-orders', email], () =>
    api.get('/api/admin/unclaimed-orders', { query: { email } }),
  );
