import type { OrderEvent } from '@academy/contracts';
import { refundedOf, type Payment } from '../provider/provider';
import { evolveOrder, type OrderState } from './order-state';
import { TRANSITIONS, type Finding } from './transitions';

export interface Observation {
  payment: Payment;
  at: string;
  /** The number that the order takes, if this is what makes it paid. */
  receiptNumber: number;
}

const MOVES = {
  open: 'academy.payments.payment-failed.v1',
  acting: 'academy.payments.funds-awaited.v1',
  processing: 'academy.payments.payment-processing.v1',
  cancelled: 'academy.payments.order-cancelled.v1',
  mismatched: 'academy.payments.payment-mismatched.v1',
  undisputed: 'academy.payments.dispute-won.v1',
  disputeOpen: 'academy.payments.dispute-opened.v1',
  disputeLost: 'academy.payments.dispute-lost.v1',
} as const satisfies Partial<Record<Finding, OrderEvent['type']>>;

const DISPUTES = { none: 'undisputed', open: 'disputeOpen', lost: 'disputeLost' } as const;

/** The events that bring an order into line with what its provider reports. Repeating it adds none. */
export function observe(order: OrderState, observation: Observation): OrderEvent[] {
  const settled = settlement(order, observation);
  const paid = settled.reduce(evolveOrder, order);
  if (!paid.paidAt) return settled;

  const { payment } = observation;
  const refunds = [...closedRequests(paid, payment), ...refundChange(paid, payment)];
  const disputes = move(refunds.reduce(evolveOrder, paid), DISPUTES[payment.dispute]);
  return [...settled, ...refunds, ...disputes];
}

export function move(order: OrderState, finding: keyof typeof MOVES): OrderEvent[] {
  const status = TRANSITIONS[order.status][finding];
  return status ? [{ type: MOVES[finding], data: { orderId: order.id, status } }] : [];
}

function settlement(order: OrderState, { payment, at, receiptNumber }: Observation): OrderEvent[] {
  if (payment.status !== 'succeeded') return move(order, payment.status);

  const { id: orderId, amount, currency } = order;
  if (payment.orderId !== orderId || payment.amount !== amount || payment.currency !== currency) {
    return order.paidAt ? [] : mismatch(order, payment);
  }
  const status = TRANSITIONS[order.status].succeeded;
  if (!status) return [];
  return [{ type: 'academy.payments.order-paid.v1', data: { orderId, status, receiptNumber, at } }];
}

function mismatch(order: OrderState, payment: Payment): OrderEvent[] {
  const amount = refundedOf(payment);
  if (amount === 0 || amount < payment.amount) return move(order, 'mismatched');
  if (order.status === 'refunded') return [];

  const found = move(order, 'mismatched');
  const status = TRANSITIONS[found.reduce(evolveOrder, order).status].mismatchRefunded;
  if (!status) return found;
  const data = { orderId: order.id, status, amount };
  return [...found, { type: 'academy.payments.mismatch-refunded.v1', data }];
}

function closedRequests(order: OrderState, { refunds }: Payment): OrderEvent[] {
  return order.refundRequests.flatMap(({ refundId }) => {
    const made = refunds.find((each) => each.refundId === refundId);
    return made ? [requestClosed(order, refundId, !made.failed)] : [];
  });
}

export const requestClosed = (
  { id: orderId }: OrderState,
  refundId: string,
  accepted: boolean,
): OrderEvent => ({
  type: 'academy.payments.refund-request-closed.v1',
  data: { orderId, refundId, accepted },
});

function refundChange(order: OrderState, payment: Payment): OrderEvent[] {
  const refunded = refundedOf(payment);
  if (refunded === order.refunded) return [];

  const finding = refunded >= order.amount ? 'refundedInFull' : 'notRefundedInFull';
  const status = TRANSITIONS[order.status][finding] ?? order.status;
  const data = { orderId: order.id, status, amount: Math.abs(refunded - order.refunded), refunded };
  return refunded > order.refunded
    ? [{ type: 'academy.payments.order-refunded.v1', data }]
    : [{ type: 'academy.payments.refund-failed.v1', data }];
}
