import type { ProfileChange, User } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { isSignedOut } from '../api/errors';
import { forgetStandInSite } from '../site/queries';

const queryKey = ['user'];

/** Begins the key of a feature's query whose answer depends on the learner's access. */
export const ACCESS_KEY = ['access'];

const getCachedUser = (client: QueryClient) => client.getQueryData<User | null>(queryKey);

/** The signed-in user, or null for a visitor. */
export const userQuery = queryOptions({
  queryKey,
  staleTime: 300_000,
  async queryFn({ client }) {
    const mayBeSignedOut = !getCachedUser(client);
    try {
      const user = await api.get('/api/auth/user', { mayBeSignedOut });
      forgetPreviousUser(client, user);
      return user;
    } catch (error) {
      if (mayBeSignedOut && isSignedOut(error)) return null;
      throw error;
    }
  },
});

export const refreshUser = (client: QueryClient) => client.invalidateQueries({ queryKey });

/** Caches the user that a write answered with. */
export function setUser(client: QueryClient, user: User) {
  void client.cancelQueries({ queryKey });
  forgetPreviousUser(client, user);
  client.setQueryData(queryKey, user);
}

/** Tabs share one cookie, so the account can change under a page that is already open. */
function forgetPreviousUser(client: QueryClient, user: User) {
  const previous = getCachedUser(client);
  if (previous === null) forgetStandInSite(client);
  if (!previous || previous.id === user.id) return;
  void client.resetQueries({ predicate: (query) => query.queryKey[0] !== queryKey[0] });
}

export async function updateProfile(client: QueryClient, body: ProfileChange) {
  setUser(client, await api.patch('/api/profile', { body }));
}

export const requestPasswordReset = (email: string) =>
  api.post('/api/auth/forgot-password', { body: { email } });
