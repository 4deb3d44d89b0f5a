import { useMutation } from '@tanstack/react-query';
import { explain } from '../../shared/api/errors';
import { showToast } from '../../shared/ui/toasts';

/** What a provider's form is given, whichever provider it is. */
export interface PaymentProps {
  clientSecret: string;
  submitLabel: string;
  /** The provider has taken the payment. Only the server can say whether it has arrived. */
  onSubmitted: () => void;
  onFailed: () => void;
}

/** The provider said no, in words that are meant for the buyer. */
export class PaymentDeclinedError extends Error {}

const explainFailure = (error: Error) =>
  error instanceof PaymentDeclinedError ? error.message : explain(error);

export function usePaymentAttempt<Input = void>(
  pay: (input: Input) => Promise<void>,
  { onSubmitted, onFailed }: PaymentProps,
) {
  const attempt = useMutation({
    mutationFn: pay,
    onError(error) {
      showToast({
        tone: 'destructive',
        title: 'Payment Failed',
        description: explainFailure(error),
      });
      onFailed();
    },
  });

  return {
    // Given here, it is not called if the buyer has left the screen meanwhile.
    start: (input: Input) => {
      attempt.mutate(input, { onSuccess: onSubmitted });
    },
    // It stays busy after a success, until the next screen takes over.
    busy: attempt.isPending || attempt.isSuccess,
    failure: attempt.error && explainFailure(attempt.error),
  };
}
