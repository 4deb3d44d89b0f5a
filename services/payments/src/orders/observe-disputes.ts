import type { OrderEvent } from '@academy/contracts';
import type { Payment } from '../provider/payment.provider';
import { isDisputed, type OrderState } from './order-state';
import { changeStatus } from './status-change';
import { TRANSITIONS } from './transitions';

const DISPUTE_FACTS = { none: 'undisputed', open: 'disputeOpen', lost: 'disputeLost' } as const;

export function inquiryChange(order: OrderState, payment: Payment): OrderEvent[] {
  const orderId = order.id;
  if (order.hasInquiry && !payment.hasInquiry) {
    return [{ type: 'academy.payments.inquiry-closed.v1', data: { orderId } }];
  }
  if (order.hasInquiry || !payment.hasInquiry) return [];

  // Earlier releases stored an inquiry as a dispute. Such an order opens again, with nothing won.
  const unlocked = payment.dispute === 'none' ? TRANSITIONS[order.status].undisputed : undefined;
  const data = { orderId, status: unlocked ?? order.status };
  return [{ type: 'academy.payments.inquiry-opened.v1', data }];
}

export const disputeChange = (order: OrderState, payment: Payment) =>
  changeStatus(order, DISPUTE_FACTS[payment.dispute]);

export function disputedAmountChange(order: OrderState, payment: Payment): OrderEvent[] {
  // The exchange rate can make a dispute larger than its payment.
  const amount = Math.min(order.amount, payment.disputedAmount ?? order.amount);
  if (!isDisputed(order) || amount === (order.disputedAmount ?? order.amount)) return [];

  const data = { orderId: order.id, status: order.status, amount };
  return [{ type: 'academy.payments.disputed-amount-changed.v1', data }];
}
