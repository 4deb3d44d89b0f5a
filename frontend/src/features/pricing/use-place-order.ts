import type { Purchase } from '@academy/api-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { refreshAccess } from '../../shared/account/refresh-access';
import { ApiError, toFieldErrors, hasCode, hasStatus } from '../../shared/api/errors';
import { withSecret } from '../../shared/sales/client-secret';
import { successPath } from '../../shared/sales/payment';
import { ofProduct } from '../../shared/sales/product';
import { OFFER_KEY } from '../../shared/sales/queries';
import { showToast } from '../../shared/ui/toasts';
import { createPaymentIntent, createSubscription } from './queries';

class NoSecretError extends Error {}

export const isAboutFields = (error: unknown) => Object.keys(toFieldErrors(error)).length > 0;

/** These are answered with a notice that stays, since the buyer must not try again. */
export const isAboutEarlierOrder = (error: unknown) =>
  hasCode(error, 'already_paid') || hasCode(error, 'payment_processing');

function describe(error: Error, embedded: boolean): string {
  if (error instanceof NoSecretError) return 'No client secret received';
  if (error instanceof ApiError && error.body && error.status !== 500) return error.body.message;
  return `Failed to ${embedded ? 'create your order' : 'process payment'}. Please try again.`;
}

/** Places the order. `onEmbedded` takes its secret if it is to be paid without leaving the page. */
export function usePlaceOrder(productId: string, onEmbedded?: (clientSecret: string) => void) {
  const client = useQueryClient();
  const navigate = useNavigate();

  return useMutation({
    async mutationFn(basket: Purchase) {
      // Unless the product is named, seats for a team would be of the team's, whatever the page shows.
      const purchase = { ...basket, ...(basket.teamId ? { productId } : ofProduct(productId)) };
      const { clientSecret, paymentIntentId, amount } = onEmbedded
        ? await createSubscription(purchase)
        : await createPaymentIntent(purchase);

      if (!clientSecret && amount !== 0) throw new NoSecretError();
      if (!clientSecret) await navigate(successPath(paymentIntentId));
      else if (onEmbedded) onEmbedded(clientSecret);
      else await navigate('/checkout', { state: withSecret(clientSecret) });
    },
    onError(error) {
      // What is on sale, or what they have of it, is no longer as the page shows it.
      if (hasStatus(error, 404, 409)) {
        void refreshAccess(client);
        void client.invalidateQueries({ queryKey: OFFER_KEY });
      }
      if (isAboutFields(error) || isAboutEarlierOrder(error)) return;
      showToast({
        tone: 'destructive',
        title: 'Error',
        description: describe(error, onEmbedded !== undefined),
      });
    },
  });
}

export type PlaceOrderMutation = ReturnType<typeof usePlaceOrder>;
