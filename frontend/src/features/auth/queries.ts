import type {
  Credentials,
  FirstAdmin,
  OneTimeCode,
  PasswordReset,
  Registration,
  User,
} from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { setUser } from '../../shared/account/queries';
import { api } from '../../shared/api/api-client';
import { hasCode } from '../../shared/api/errors';
import { refreshSite } from '../../shared/site/queries';

/** A 401 from these calls is a wrong password or link, and not the end of a sign-in. */
const SIGNED_OUT = { mayBeSignedOut: true };

async function cacheUser(client: QueryClient, request: Promise<User>) {
  const user = await request;
  // They may see a course that a visitor cannot, and set-up may have renamed everything.
  void refreshSite(client);
  setUser(client, user);
  return user;
}

export const signIn = (client: QueryClient, body: Credentials) =>
  cacheUser(client, api.post('/api/auth/login', { ...SIGNED_OUT, body }));

/** The password or the link was right, and the account has two-step sign-in. */
export const isSecondStepLeft = (error: unknown) => hasCode(error, 'second_step_required');

export const isSignInExpired = (error: unknown) => hasCode(error, 'sign_in_expired');

/** Null if this browser has passed no first step, or did so too long ago. */
export const secondStepQuery = queryOptions({
  queryKey: ['second-step'],
  gcTime: 0,
  queryFn: () =>
    api.get('/api/auth/second-step').catch((error: unknown) => {
      if (isSignInExpired(error)) return null;
      throw error;
    }),
});

export const signInWithCode = (client: QueryClient, body: OneTimeCode) =>
  cacheUser(client, api.post('/api/auth/second-step', { body }));

export async function signInWithPasskey(client: QueryClient) {
  const [optionsJSON, { startAuthentication }] = await Promise.all([
    api.post('/api/auth/passkey-options'),
    import('@simplewebauthn/browser'),
  ]);
  const { id: credentialId, response } = await startAuthentication({ optionsJSON });
  const { clientDataJSON, authenticatorData, signature } = response;
  const body = { credentialId, clientDataJSON, authenticatorData, signature };
  return cacheUser(client, api.post('/api/auth/passkey', { body }));
}

export const register = (client: QueryClient, body: Registration) =>
  cacheUser(client, api.post('/api/auth/register', { ...SIGNED_OUT, body }));

export const resetPassword = (client: QueryClient, body: PasswordReset) =>
  cacheUser(client, api.post('/api/auth/reset-password', { ...SIGNED_OUT, body }));

export const createFirstAdmin = (client: QueryClient, body: FirstAdmin) =>
  cacheUser(client, api.post('/api/auth/setup', { ...SIGNED_OUT, body }));
