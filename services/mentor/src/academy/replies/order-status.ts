import { formatMoney, type Order, type OrderStatus } from '@academy/contracts';
import { escapeMarkdown } from '../../answers/markdown';
import { formatDay } from './wording';

const STATUSES: Record<OrderStatus, string> = {
  pending: 'has not been paid',
  awaiting_funds: 'is waiting for your payment',
  processing: 'is waiting for your bank to confirm the payment, which can take a few days',
  paid: 'is paid',
  cancelled: 'was cancelled',
  mismatched: 'needs checking by the academy, because the payment did not match it',
  refunded: 'has been refunded in full',
  disputed: 'is disputed with your bank, and gives no access while that is open',
  charged_back: 'was taken back by your bank, and no longer gives access',
};

const HOLDS = {
  bank_details: 'needs your bank details: follow the link in the e-mail from Stripe',
  balance: 'is agreed but delayed, and you will get an e-mail when it is sent',
  none: 'is waiting for the payment provider to confirm it',
};

/** Such as "Bread ($40.00, March 2, 2027)". */
export function nameOrder({ productName, amount, currency, paidOn }: Order): string {
  const details = [formatMoney(amount, currency), paidOn && formatDay(paidOn)].filter(Boolean);
  return `${escapeMarkdown(productName)} (${details.join(', ')})`;
}

export function describeOrder(order: Order): string {
  const { status, refunded, refundPending, refundHeldFor, refundCause, currency } = order;
  const subject = `Your order of ${nameOrder(order)}`;
  const why = refundCause === 'duplicate' ? ' That is because you already had the course.' : '';

  if (refundPending > 0) {
    return `${subject} has a refund of ${formatMoney(refundPending, currency)} that ${HOLDS[refundHeldFor ?? 'none']}.${why}`;
  }
  if (status === 'paid' && refunded > 0) {
    return `${subject} is paid, and ${formatMoney(refunded, currency)} of it has been refunded.`;
  }
  if (status === 'paid' && order.amount === 0) return `${subject} was free.`;
  return `${subject} ${STATUSES[status]}.${why}`;
}
