import type { Call } from '../call';
import type { Paging } from '../common/paging.input';
import type { Order } from './order.contract';

export type OrderProblemKind =
  | 'mismatched'
  | 'refund_failed'
  | 'refund_delayed'
  | 'refund_unfunded'
  | 'inquiry'
  | 'disputed'
  | 'checkout_failed'
  | 'course_lost'
  | 'paid_twice'
  | 'buyer_erased';

/** An item of `GET /api/admin/order-problems`: something about an order that needs a person. */
export interface OrderProblem {
  kind: OrderProblemKind;
  since: string;
  /** In Stripe's words, if it gave one. */
  reason: string | null;
  order: Order;
}

declare module '../call' {
  interface Calls {
    'payments.list-problems': Call<Paging, { problems: OrderProblem[]; total: number }>;
    'payments.resolve-problems': Call<{ orderId: string }, null>;
  }
}
