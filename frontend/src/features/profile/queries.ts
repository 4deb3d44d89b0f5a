import type { AccountDeletion, EmailChange, PasswordChange } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { setUser } from '../../shared/account/queries';
import { api } from '../../shared/api/api-client';
import { explain, hasCode, hasStatus } from '../../shared/api/errors';

export async function changeEmail(client: QueryClient, body: EmailChange) {
  const user = await api.put('/api/profile/email', { body });
  setUser(client, user);
  return user;
}

export async function changePassword(client: QueryClient, body: PasswordChange) {
  setUser(client, await api.put('/api/profile/password', { body }));
}

/** A sign-in elsewhere sends no notice, so the list is read whenever it is opened. */
export const devicesQuery = queryOptions({
  queryKey: ['devices'],
  queryFn: () => api.get('/api/profile/devices'),
  staleTime: 0,
});

export const signOutDevice = (id: string) =>
  api.delete('/api/profile/devices/{id}', { path: { id } });

export const signOutOtherDevices = (except: string) =>
  api.delete('/api/profile/devices', { query: { except } });

export const sendVerificationLink = () => api.post('/api/auth/send-verification');

export const fetchPersonalData = () => api.get('/api/profile/data');

export const deleteAccount = (body: AccountDeletion) => api.post('/api/profile/deletion', { body });

export const ADDRESS_TAKEN = 'Another account has taken this address since you asked for it.';
const LINK_INCOMPLETE = 'This link is not complete. Check that you opened the whole of it.';

/** A query, though it writes: the token must be sent once, however often it is mounted. */
export const verifyEmailQuery = (token: string) =>
  queryOptions({
    queryKey: ['verify-email', token],
    async queryFn({ client }) {
      try {
        setUser(client, await api.post('/api/auth/verify-email', { body: { token } }));
        return { refusal: null };
      } catch (error) {
        if (hasCode(error, 'invalid_link')) return { refusal: explain(error) };
        if (hasCode(error, 'email_taken')) return { refusal: ADDRESS_TAKEN };
        if (hasStatus(error, 400)) return { refusal: LINK_INCOMPLETE };
        throw error;
      }
    },
  });
