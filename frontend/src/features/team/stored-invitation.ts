import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useUser } from '../../shared/account/user';
import { createStorageItem } from '../../shared/lib/storage-item';
import { refreshBilling } from '../../shared/orders/queries';
import { readInvitation } from './queries';

const storedToken = createStorageItem(
  'localStorage',
  'academy.invitation',
  (value) => typeof value === 'string',
);

/** A visitor who is on their way to an invitation may come to an account by any route, in any tab. */
export function useStoreInvitation() {
  const [params] = useSearchParams();
  const [path, query] = (params.get('returnTo') ?? '').split(/[?#]/);
  const token = path === '/join' ? new URLSearchParams(query).get('token') : null;

  useEffect(() => {
    if (token) storedToken.write(token);
  }, [token]);
}

/** Opens the stored invitation as the account that signed in, which the server then offers it to. */
export function useReadStoredInvitation() {
  const client = useQueryClient();
  const { hasAccess } = useUser();

  useEffect(() => {
    const token = storedToken.read();
    if (!token) return;

    readInvitation(token).then(
      (membership) => {
        // Someone who has the course cannot take the seat, so it waits for the next account.
        if (!membership || !hasAccess) storedToken.write(null);
        void refreshBilling(client);
      },
      // It stays stored, for the next visit.
      () => undefined,
    );
  }, [client, hasAccess]);
}
