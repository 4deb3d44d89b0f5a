import type { Order, OrderStatus, Verification } from '@academy/contracts';
import type { QueryClient } from '@tanstack/react-query';
import { userQuery } from '../../shared/account/user';
import { api } from '../../shared/api/client';
import { modulesQuery } from '../../shared/course/queries';
import { refreshBilling } from '../../shared/orders/queries';
import { forgetDraftOf } from '../../shared/sales/order-draft';
import { awaitedPayment, unlessUnknown } from '../../shared/sales/payment';

/** Two kinds of order are paid and open nothing: `void` is a test from before the academy went live, and `refunding` has a refund that is held. */
export type VerifiedOrder = Omit<Order, 'status'> & { status: OrderStatus | 'void' | 'refunding' };

/** Opens the course in this tab without waiting for the live notice, which can be lost. */
async function takeIn(
  client: QueryClient,
  { success, order }: Verification,
): Promise<VerifiedOrder> {
  forgetDraftOf(order);
  if (order.paidAt) awaitedPayment.write(null);
  if (!success) {
    // What made it a duplicate may be news to this tab.
    if (order.refundCause) await client.invalidateQueries({ queryKey: userQuery.queryKey });
    const opensNothing = order.status === 'paid' && order.buyerId !== null && !order.refundCause;
    return opensNothing ? { ...order, status: order.refundHeldFor ? 'refunding' : 'void' } : order;
  }

  // Reset, so that no module is shown as locked while it is read again.
  void client.resetQueries({ queryKey: modulesQuery.queryKey });
  void refreshBilling(client);
  await client.invalidateQueries({ queryKey: userQuery.queryKey });
  return order;
}

async function ask(client: QueryClient, path: string, body: object) {
  const verification = await api.post<Verification>(path, body).catch(unlessUnknown);
  return verification && takeIn(client, verification);
}

/** Null if the order is not the learner's. */
export const verifyPayment = (client: QueryClient, paymentIntentId: string) =>
  ask(client, '/api/verify-payment', { paymentIntentId });

/** Null if the link does not work. */
export const claimOrder = (client: QueryClient, token: string) =>
  ask(client, '/api/orders/claim', { token });
