import type { Membership } from '@academy/contracts';
import { api } from '../../shared/api/client';
import { hasStatus } from '../../shared/api/errors';

export const JOINED = {
  title: 'You have joined the team',
  description: 'The full course is open.',
};

/** Null if the link is dead. */
export async function readInvitation(token: string) {
  try {
    return token ? await api.post<Membership>('/api/invitations/read', { token }) : null;
  } catch (error) {
    if (hasStatus(error, 400)) return null;
    throw error;
  }
}
