import type { ManagedUser } from '@academy/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { App } from 'antd';
import { nameOf } from '../../../shared/account/names';
import { api } from '../../../shared/api/client';
import { explain } from '../../../shared/api/errors';
import { adminPath } from '../api/use-admin-mutation';
import { refreshAfterWrite } from '../api/refresh-after-write';
import { useFailure } from '../ui/use-error-notification';

/** Asks, and then erases a user. */
export function useErase(onErased?: () => void) {
  const client = useQueryClient();
  const { message } = App.useApp();
  const fail = useFailure();

  const erasure = useMutation({
    mutationFn: (userId: string) => api.delete(adminPath(`users/${userId}`)),
    onSuccess(_, userId) {
      void message.success('User deleted successfully');
      onErased?.();
      // Or Back would show their page again, from memory.
      client.removeQueries({
        predicate: ({ queryKey }) =>
          queryKey[0] === 'admin' && String(queryKey[1]).includes(userId),
      });
    },
    onError(error) {
      fail('Failed to delete user', explain(error));
    },
    onSettled: () => void refreshAfterWrite(client),
  });

  return (user: ManagedUser) => {
    const question = `Delete ${nameOf(user)}?\n\nThis erases the account of ${user.email}, with its onboarding answers, business figures, mentor conversations and certificate. Receipts stay, and nothing is refunded. It cannot be undone.`;
    if (window.confirm(question)) erasure.mutate(user.id);
  };
}
