import type { OrderStatus, RevenueTotals } from '@academy/contracts';

/** In minor units. */
export interface Sale {
  amount: number;
  status: OrderStatus;
  /** False until it is paid, and for ever if a coupon made it free. */
  charged: boolean;
  refunded: number;
  /** What a dispute is about. Null stands for the whole payment. */
  disputedAmount: number | null;
}

export type RevenueSums = Omit<RevenueTotals, 'net'>;

function toSums({ amount, status, charged, refunded, disputedAmount }: Sale): RevenueSums {
  if (!charged) return { orders: 0, gross: 0, refunded: 0, disputed: 0 };
  const isHeld = status === 'disputed' || status === 'charged_back';
  const disputed = isHeld ? Math.min(disputedAmount ?? amount, amount - refunded) : 0;
  return { orders: 1, gross: amount, refunded, disputed };
}

/** What a change to an order adds to the revenue. A failed refund or a won dispute is negative. */
export function revenueChange(before: Sale, after: Sale): RevenueSums {
  const was = toSums(before);
  const is = toSums(after);
  return {
    orders: is.orders - was.orders,
    gross: is.gross - was.gross,
    refunded: is.refunded - was.refunded,
    disputed: is.disputed - was.disputed,
  };
}

export const netRevenue = ({ gross, refunded, disputed }: RevenueSums) =>
  gross - refunded - disputed;
