import type { ManagedUser } from '@academy/api-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { App } from 'antd';
import { nameOrEmail } from '../../../shared/account/names';
import { explain } from '../../../shared/api/errors';
import { refreshAfterWrite } from '../api/refresh-after-write';
import { useErrorNotification } from '../ui/use-error-notification';
import { deleteUser, userQuery } from './queries';

/** Asks, and then erases a user. */
export function useDeleteUser(onDeleted?: () => void) {
  const client = useQueryClient();
  const { message } = App.useApp();
  const notifyError = useErrorNotification();

  const erasure = useMutation({
    mutationFn: deleteUser,
    onSuccess(_, userId) {
      void message.success('User deleted successfully');
      onDeleted?.();
      // Or Back would show their page again, from memory.
      client.removeQueries({ queryKey: userQuery(userId).queryKey });
    },
    onError(error) {
      notifyError('Failed to delete user', explain(error));
    },
    onSettled: () => void refreshAfterWrite(client),
  });

  return (user: ManagedUser) => {
    const question = `Delete ${nameOrEmail(user)}?\n\nThis erases the account of ${user.email}, with its onboarding answers, business figures, mentor conversations and certificate. Receipts stay, and nothing is refunded. It cannot be undone.`;
    if (window.confirm(question)) erasure.mutate(user.id);
  };
}
