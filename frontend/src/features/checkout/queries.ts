import type { Order, SandboxAttempt, Verification } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { ACCESS_KEY, refreshUser } from '../../shared/account/queries';
import { api } from '../../shared/api/api-client';
import { nullIfNotFound } from '../../shared/api/errors';
import { MODULES_KEY } from '../../shared/course/queries';
import { refreshBilling } from '../../shared/orders/queries';
import { clearOrderDraft } from '../../shared/sales/order-draft';
import { storedPaymentId } from '../../shared/sales/payment';
import { fetchOrder } from '../../shared/sales/queries';

/** Two kinds of order are paid and open nothing: `void` is a test from before the academy went live, and `refunding` has a refund that is held. */
export type VerifiedOrder = Omit<Order, 'status'> & {
  status: Order['status'] | 'void' | 'refunding';
};

/** Opens the course in this tab without waiting for the live notice, which can be lost. */
async function applyVerification(
  client: QueryClient,
  { success, order }: Verification,
): Promise<VerifiedOrder> {
  clearOrderDraft(order);
  if (order.paidAt) storedPaymentId.write(null);
  if (!success) {
    // What made it a duplicate may be news to this tab.
    if (order.refundCause) await refreshUser(client);
    const opensNothing = order.status === 'paid' && order.buyerId !== null && !order.refundCause;
    return opensNothing ? { ...order, status: order.refundHeldFor ? 'refunding' : 'void' } : order;
  }

  // Reset, so that no module is shown as locked while it is read again.
  void client.resetQueries({ queryKey: MODULES_KEY });
  void refreshBilling(client);
  void client.invalidateQueries({ queryKey: ACCESS_KEY });
  await refreshUser(client);
  return order;
}

/** Null if the order is not the learner's. */
export async function verifyPayment(client: QueryClient, paymentIntentId: string) {
  const verification = await api
    .post('/api/verify-payment', { body: { paymentIntentId } })
    .catch(nullIfNotFound);
  return verification && applyVerification(client, verification);
}

/** A query, though it writes: the token must be sent once. Null if the link does not work. */
export const claimOrderQuery = (token: string) =>
  queryOptions({
    queryKey: ['claim', token],
    async queryFn({ client }) {
      const verification = await api
        .post('/api/orders/claim', { body: { token } })
        .catch(nullIfNotFound);
      return verification && applyVerification(client, verification);
    },
  });

const RECHECK_MS = 10_000;

/** A buyer can close a wallet's QR code, and still finish a `pending` payment in its app. */
const MAY_BE_PAID = ['pending', 'awaiting_funds', 'processing'];

export const paymentOutcomeQuery = (paymentId: string, userId: string | undefined) =>
  queryOptions({
    queryKey: ['payment-outcome', paymentId, userId],
    async queryFn({ client }) {
      // Stored first, because a sign-in that has ended leaves the page as soon as it is found out.
      storedPaymentId.write(paymentId);
      try {
        if (userId) return await verifyPayment(client, paymentId);

        // A visitor cannot verify a payment, but must not be asked to sign in for one that failed.
        const order = await fetchOrder(paymentId);
        if (order) clearOrderDraft(order);
        return order;
      } catch (error) {
        console.warn('Could not verify the payment', error);
        throw error;
      }
    },
    gcTime: 0,
    refetchInterval: ({ state }) =>
      MAY_BE_PAID.includes(state.data?.status ?? '') ? RECHECK_MS : false,
  });

export const payInSandbox = (paymentId: string, body: SandboxAttempt) =>
  api.post('/api/sandbox/payments/{id}', { path: { id: paymentId }, body });
