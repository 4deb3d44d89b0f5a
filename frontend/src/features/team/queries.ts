import type { InvitationInput, Seat } from '@academy/api-types';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { hasStatus } from '../../shared/api/errors';
import { BILLING_KEY } from '../../shared/orders/queries';

export const invitationsQuery = queryOptions({
  queryKey: [...BILLING_KEY, 'invitations'],
  queryFn: () => api.get('/api/invitations'),
  // No notice tells of one that is mailed, or withdrawn.
  refetchOnMount: 'always',
  refetchOnWindowFocus: 'always',
});

/** Null if the link no longer works. */
export async function readInvitation(token: string) {
  if (!token) return null;
  try {
    return await api.post('/api/invitations/read', { body: { token } });
  } catch (error) {
    if (hasStatus(error, 400)) return null;
    throw error;
  }
}

export const invitationLinkQuery = (token: string) =>
  queryOptions({ queryKey: ['invitation', token], queryFn: () => readInvitation(token) });

export const acceptInvitationLink = (token: string) =>
  api.post('/api/invitations/accept', { body: { token } });

export const acceptInvitation = (id: string) =>
  api.post('/api/invitations/{id}/accept', { path: { id } });

export const declineInvitation = (id: string) =>
  api.post('/api/invitations/{id}/decline', { path: { id } });

export const inviteToSeat = (teamId: string, seat: Seat, body: InvitationInput) =>
  api.put('/api/teams/{id}/seats/{seat}/invitation', {
    path: { id: teamId, seat: seat.number },
    body,
  });

export const withdrawInvitation = (teamId: string, seat: Seat) =>
  api.delete('/api/teams/{id}/seats/{seat}/invitation', {
    path: { id: teamId, seat: seat.number },
  });

export const freeSeat = (teamId: string, seat: Seat) =>
  api.delete('/api/teams/{id}/seats/{seat}/holder', { path: { id: teamId, seat: seat.number } });

export const changeManager = (teamId: string, email: string) =>
  api.put('/api/teams/{id}/manager', { path: { id: teamId }, body: { email } });
