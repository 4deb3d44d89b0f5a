import type { OrderEvent } from '@academy/contracts';
import type { OrderState } from './order-state';
import { TRANSITIONS, type Finding } from './transitions';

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

/** The event for a finding that changes nothing but the status, if it changes that. */
export function move(order: OrderState, finding: keyof typeof MOVES): OrderEvent[] {
  const status = TRANSITIONS[order.status][finding];
  return status ? [{ type: MOVES[finding], data: { orderId: order.id, status } }] : [];
}
