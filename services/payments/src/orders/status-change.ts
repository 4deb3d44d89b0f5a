import type { OrderEvent } from '@academy/contracts';
import type { OrderState } from './order-state';
import { TRANSITIONS, type PaymentFact } from './transitions';

const STATUS_EVENTS = {
  open: 'academy.payments.payment-failed.v1',
  acting: 'academy.payments.funds-awaited.v1',
  processing: 'academy.payments.payment-processing.v1',
  cancelled: 'academy.payments.order-cancelled.v1',
  mismatched: 'academy.payments.payment-mismatched.v1',
  undisputed: 'academy.payments.dispute-won.v1',
  disputeOpen: 'academy.payments.dispute-opened.v1',
  disputeLost: 'academy.payments.dispute-lost.v1',
} as const satisfies Partial<Record<PaymentFact, OrderEvent['type']>>;

/** The event for a fact that changes nothing but the status, if it changes that. */
export function changeStatus(order: OrderState, fact: keyof typeof STATUS_EVENTS): OrderEvent[] {
  const status = TRANSITIONS[order.status][fact];
  return status ? [{ type: STATUS_EVENTS[fact], data: { orderId: order.id, status } }] : [];
}
