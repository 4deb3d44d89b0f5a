import type { Checkout, Offer, Purchase } from '@academy/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { userQuery } from '../../shared/account/user';
import { api } from '../../shared/api/client';
import { ApiError, fieldErrorsOf, hasCode } from '../../shared/api/errors';
import { withSecret } from '../../shared/sales/client-secret';
import { offerQuery } from '../../shared/sales/offer';
import { successPath } from '../../shared/sales/payment';
import { showToast } from '../../shared/ui/toasts';

class NoSecretError extends Error {}

export const isAboutFields = (error: unknown) => Object.keys(fieldErrorsOf(error)).length > 0;

/** These are answered with a notice that stays, since the buyer must not try again. */
export const isAboutEarlierOrder = (error: unknown) =>
  hasCode(error, 'already_paid') || hasCode(error, 'payment_processing');

function describe(error: Error, embedded: boolean): string {
  if (error instanceof NoSecretError) return 'No client secret received';
  if (error instanceof ApiError && error.body && error.status !== 500) return error.body.message;
  return `Failed to ${embedded ? 'create your order' : 'process payment'}. Please try again.`;
}

/** Places the order. `onEmbedded` takes its secret if it is to be paid without leaving the page. */
export function usePlaceOrder(offer: Offer, onEmbedded?: (clientSecret: string) => void) {
  const client = useQueryClient();
  const navigate = useNavigate();

  return useMutation({
    async mutationFn(purchase: Purchase) {
      const { clientSecret, paymentIntentId, amount } = await (onEmbedded
        ? api.post<Checkout>('/api/create-subscription', { ...purchase, planId: offer.id })
        : api.post<Checkout>('/api/create-payment-intent', purchase));

      if (!clientSecret && amount !== 0) throw new NoSecretError();
      if (!clientSecret) await navigate(successPath(paymentIntentId));
      else if (onEmbedded) onEmbedded(clientSecret);
      else await navigate('/checkout', { state: withSecret(clientSecret) });
    },
    onError(error) {
      if (hasCode(error, 'already_has_access'))
        void client.invalidateQueries({ queryKey: userQuery.queryKey });
      if (hasCode(error, 'not_for_sale'))
        void client.invalidateQueries({ queryKey: offerQuery.queryKey });
      if (isAboutFields(error) || isAboutEarlierOrder(error)) return;
      showToast({
        tone: 'destructive',
        title: 'Error',
        description: describe(error, onEmbedded !== undefined),
      });
    },
  });
}

export type PlaceOrder = ReturnType<typeof usePlaceOrder>;
