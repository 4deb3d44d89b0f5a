import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { userQuery } from '../../shared/account/queries';
import { useUser } from '../../shared/account/user';
import { createStorageItem } from '../../shared/lib/storage-item';
import { refreshBilling } from '../../shared/orders/queries';
import { hasAllCourses } from '../../shared/sales/product';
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
  const userId = useUser().id;

  useEffect(() => {
    const token = storedToken.read();
    if (!token) return;

    readInvitation(token).then(
      (membership) => {
        const user = client.getQueryData(userQuery.queryKey);
        // Someone who has its courses cannot take the seat, so it waits for the next account.
        if (!membership || !user || !hasAllCourses(user, membership)) storedToken.write(null);
        void refreshBilling(client);
      },
      // It stays stored, for the next visit.
      () => undefined,
    );
  }, [client, userId]);
}
