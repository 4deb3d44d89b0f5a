import type { OrderEvent } from '@academy/contracts';
import { amountRefunded, type Payment } from '../provider/payment.provider';
import { disputeChange, disputedAmountChange, inquiryChange } from './observe-disputes';
import { closedRequests, refundChanges } from './observe-refunds';
import { evolveOrder, type OrderState } from './order-state';
import { changeStatus } from './status-change';
import { TRANSITIONS } from './transitions';

export interface Observation {
  payment: Payment;
  at: string;
  /** The number that the order takes, if this is what makes it paid. */
  receiptNumber: number;
}

/** Each is given the order as the one before has left it. */
const AFTER_PAYMENT = [
  closedRequests,
  refundChanges,
  inquiryChange,
  disputeChange,
  disputedAmountChange,
];

/** The events that bring an order into line with what its provider reports. Repeating it adds none. */
export function observe(order: OrderState, observation: Observation): OrderEvent[] {
  const events = settlement(order, observation);
  if (!events.reduce(evolveOrder, order).paidAt) return events;

  for (const changes of AFTER_PAYMENT) {
    events.push(...changes(events.reduce(evolveOrder, order), observation.payment));
  }
  return events;
}

function settlement(order: OrderState, { payment, at, receiptNumber }: Observation): OrderEvent[] {
  if (payment.status !== 'succeeded') return changeStatus(order, payment.status);

  const { id: orderId, amount, currency } = order;
  if (payment.orderId !== orderId || payment.amount !== amount || payment.currency !== currency) {
    return order.paidAt ? [] : mismatch(order, payment);
  }
  const status = TRANSITIONS[order.status].succeeded;
  if (!status) return [];
  return [{ type: 'academy.payments.order-paid.v1', data: { orderId, status, receiptNumber, at } }];
}

function mismatch(order: OrderState, payment: Payment): OrderEvent[] {
  const amount = amountRefunded(payment);
  if (amount === 0 || amount < payment.amount) return changeStatus(order, 'mismatched');
  if (order.status === 'refunded') return [];

  const found = changeStatus(order, 'mismatched');
  const status = TRANSITIONS[found.reduce(evolveOrder, order).status].mismatchRefunded;
  if (!status) return found;
  const data = { orderId: order.id, status, amount };
  return [...found, { type: 'academy.payments.mismatch-refunded.v1', data }];
}
