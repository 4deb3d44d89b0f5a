import type {
  Credentials,
  FirstAdmin,
  PasswordReset,
  Registration,
  User,
} from '@academy/api-types';
import type { QueryClient } from '@tanstack/react-query';
import { setUser } from '../../shared/account/queries';
import { api } from '../../shared/api/api-client';

/** A 401 from these calls is a wrong password or link, and not the end of a sign-in. */
const SIGNED_OUT = { mayBeSignedOut: true };

async function cacheUser(client: QueryClient, request: Promise<User>) {
  const user = await request;
  setUser(client, user);
  return user;
}

export const signIn = (client: QueryClient, body: Credentials) =>
  cacheUser(client, api.post('/api/auth/login', { ...SIGNED_OUT, body }));

export const register = (client: QueryClient, body: Registration) =>
  cacheUser(client, api.post('/api/auth/register', { ...SIGNED_OUT, body }));

export const resetPassword = (client: QueryClient, body: PasswordReset) =>
  cacheUser(client, api.post('/api/auth/reset-password', { ...SIGNED_OUT, body }));

export const createFirstAdmin = (client: QueryClient, body: FirstAdmin) =>
  cacheUser(client, api.post('/api/auth/setup', { ...SIGNED_OUT, body }));
