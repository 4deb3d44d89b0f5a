import type { Restore } from '@academy/event-sourcing';
import { formatAmount } from '../amounts';
import { formatReceiptNumber } from '../orders/order.view';
import type { StoredOrder } from '../orders/stored-order';
import type { Payment } from '../provider/payment.provider';
import { listLostCourseIds } from './lost-courses';
import type { OrderJournal } from './order-journal';

// These lines can end up in a log, so they name people by their ids alone.

const LOST_COURSE_ADVICE =
  'Some of these orders are for courses that are lost, or are drafts again. Publish each draft. Make each lost course again and grant it to its buyers, or refund them. The back office lists them under Orders.';

export function describeRecoveredOrders(
  orders: StoredOrder[],
  journal: OrderJournal,
  restore: Restore,
): string[] {
  const lines = orders.map((order) => {
    const line = recoveredOrderLine(order, journal);
    const lost = listLostCourseIds(order, restore);
    return lost.length > 0 ? `${line} It does not open ${lost.join(', ')}.` : line;
  });
  const hasLost = orders.some((order) => listLostCourseIds(order, restore).length > 0);
  return [
    `Orders recovered from Stripe: ${orders.length}`,
    ...lines,
    ...(hasLost ? [`  ${LOST_COURSE_ADVICE}`] : []),
  ];
}

function recoveredOrderLine(order: StoredOrder, journal: OrderJournal): string {
  const { id, amount, currency, status, buyerId, email, paidAt } = order;
  const receipt = paidAt ? `, receipt ${formatReceiptNumber(order)}` : '';
  const line = `  Order ${id}: ${formatAmount(amount, currency)}, ${status}${receipt}.`;
  if (buyerId || order.refundCause || status !== 'paid') return line;
  return email
    ? `${line} It has no account, so a link to claim it is mailed to its buyer.`
    : `${line} It ${unclaimableText(id, journal)}`;
}

export const unclaimableText = (orderId: string, journal: OrderJournal) =>
  journal.isOwnerRevoked(orderId)
    ? "has no account, and its buyer's access had been withdrawn, so nobody can claim it unless you reassign it."
    : 'has no account and no address. Reassign it, if it needs one.';

export const unreadablePaymentLine = ({ id, orderId }: Payment) =>
  `Not recovered: the Stripe payment ${id}, whose metadata does not describe its order ${orderId}. Look it up at Stripe, and if it is this academy's, grant access.`;

interface LostOrder {
  id: string;
  mode?: string;
  buyerId?: string | null;
  receiptNumber: number | null;
  paidAt: string;
}

export function lostOrderLine({ id, mode, buyerId, receiptNumber, paidAt }: LostOrder): string {
  const provider = mode === 'sandbox' ? 'sandbox' : 'Stripe';
  const kind = receiptNumber === null ? 'free' : provider;
  const buyer = buyerId ? `account ${buyerId}` : 'a visitor';
  const receipt =
    receiptNumber === null ? '' : ` Its receipt number, ${receiptNumber}, stays unused.`;
  return `Not recovered: the ${kind} order ${id} of ${buyer}, from ${paidAt}.${receipt}`;
}
