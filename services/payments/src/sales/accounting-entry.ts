import { toMajor, type AccountingEntry } from '@academy/contracts';
import { toUtcDay } from '@academy/platform';
import { isDisputed, type OrderState } from '../orders/order-state';
import { formatReceiptDate } from '../orders/order.view';

interface AccountingOptions {
  /** False for a sandbox or test order, once the academy has gone live. */
  isRevenue: boolean;
}

/** The sums add up to the revenue, whichever orders are exported with those that brought it. */
export function toAccountingEntry(
  order: OrderState,
  options: AccountingOptions,
): Omit<AccountingEntry, 'order'> {
  const {
    unitPrice,
    seats,
    amount,
    refunded,
    disputedAmount = amount,
    currency,
    placedAt,
    paidAt,
  } = order;
  const sum = (minor: number) => (paidAt && options.isRevenue ? toMajor(minor, currency) : 0);
  const disputed = isDisputed(order) ? Math.min(disputedAmount, amount - refunded) : 0;

  return {
    placedOn: toUtcDay(placedAt),
    paidOn: formatReceiptDate(order),
    sums: {
      gross: sum(unitPrice * seats),
      discount: sum(unitPrice * seats - amount),
      paid: sum(amount),
      refunded: sum(refunded),
      disputed: sum(disputed),
      net: sum(amount - refunded - disputed),
    },
  };
}
