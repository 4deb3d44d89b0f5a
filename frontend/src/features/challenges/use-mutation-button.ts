import { useMutation, useQueryClient } from '@tanstack/react-query';
import { explain, isSignedOut } from '../../shared/api/errors';
import { refreshRewards } from '../../shared/rewards/queries';
import { showToast, type ToastMessage } from '../../shared/ui/toasts';

interface Options {
  send: () => Promise<unknown>;
  success: ToastMessage;
  /** The title above the server's reason. */
  failure: string;
}

/** Gives a button's props. A refusal refreshes too, as it means that the screen was out of date. */
export function useMutationButton({ send, success, failure }: Options) {
  const client = useQueryClient();
  const mutation = useMutation({
    mutationFn: async () => {
      await send();
      showToast(success);
    },
    onError(error) {
      if (isSignedOut(error)) return;
      showToast({ tone: 'destructive', title: failure, description: explain(error) });
    },
    onSettled: () => refreshRewards(client),
  });

  return {
    busy: mutation.isPending,
    onClick: () => {
      mutation.mutate();
    },
  };
}
