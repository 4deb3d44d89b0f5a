import type { OrderEvent, RefundHold } from '@academy/contracts';
import { amountHeld, amountLeft, amountRefunded, type Payment } from '../provider/payment.provider';
import {
  evolveOrder,
  REFUND_HOLDS,
  refundHeld,
  refundHeldFor,
  type OrderState,
} from './order-state';
import { TRANSITIONS } from './transitions';

export function closedRequests(order: OrderState, { refunds }: Payment): OrderEvent[] {
  const events: OrderEvent[] = [];
  for (const { refundId } of order.refundRequests) {
    const made = refunds.find((each) => each.refundId === refundId);
    if (made) events.push(requestClosed(order, refundId, !made.failed));
  }
  return events;
}

export const requestClosed = (
  { id: orderId }: OrderState,
  refundId: string,
  accepted: boolean,
): OrderEvent => ({
  type: 'academy.payments.refund-request-closed.v1',
  data: { orderId, refundId, accepted },
});

/** A refund is held, sent or failed, and can go from sent back to either of the others. */
export function refundChanges(before: OrderState, payment: Payment): OrderEvent[] {
  const events: OrderEvent[] = [];
  for (const hold of REFUND_HOLDS) {
    events.push(...holdChange(events.reduce(evolveOrder, before), payment, hold));
  }

  const order = events.reduce(evolveOrder, before);
  const refunded = amountRefunded(payment);
  const sent = refunded - order.refunded;
  const failed = before.refunded + refundHeld(before) - (payment.amount - amountLeft(payment));
  if (failed > 0) {
    const data = { ...totalsWith(order, Math.min(refunded, order.refunded)), amount: failed };
    events.push({ type: 'academy.payments.refund-failed.v1', data });
  }
  if (sent > 0) {
    const data = { ...totalsWith(order, refunded), amount: sent };
    events.push({ type: 'academy.payments.order-refunded.v1', data });
  }
  return events;
}

function holdChange(order: OrderState, payment: Payment, heldFor: RefundHold): OrderEvent[] {
  const amount = amountHeld(payment, heldFor) - refundHeldFor(order, heldFor);
  if (amount === 0) return [];
  if (amount < 0) {
    const data = { orderId: order.id, amount: -amount, heldFor };
    return [{ type: 'academy.payments.refund-hold-ended.v1', data }];
  }

  const returnedByBank = Math.min(amount, Math.max(0, order.refunded - amountRefunded(payment)));
  const data = { ...totalsWith(order, order.refunded - returnedByBank), amount, heldFor };
  return [{ type: 'academy.payments.refund-held.v1', data }];
}

function totalsWith(order: OrderState, refunded: number) {
  const fact = refunded >= order.amount ? 'refundedInFull' : 'notRefundedInFull';
  const status = TRANSITIONS[order.status][fact] ?? order.status;
  return { orderId: order.id, status, refunded };
}
