import type { OrderStatus, Takings } from '@academy/contracts';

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

export type Sums = Omit<Takings, 'net'>;

function sumsOf({ amount, status, charged, refunded, disputedAmount }: Sale): Sums {
  if (!charged) return { orders: 0, gross: 0, refunded: 0, disputed: 0 };
  const isHeld = status === 'disputed' || status === 'charged_back';
  const disputed = isHeld ? Math.min(disputedAmount ?? amount, amount - refunded) : 0;
  return { orders: 1, gross: amount, refunded, disputed };
}

/** What a change to an order adds to the books. A failed refund or a won dispute is negative. */
export function movement(before: Sale, after: Sale): Sums {
  const [was, is] = [sumsOf(before), sumsOf(after)];
  return {
    orders: is.orders - was.orders,
    gross: is.gross - was.gross,
    refunded: is.refunded - was.refunded,
    disputed: is.disputed - was.disputed,
  };
}

export const netOf = ({ gross, refunded, disputed }: Sums) => gross - refunded - disputed;
