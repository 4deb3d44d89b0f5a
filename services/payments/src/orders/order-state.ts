import type { OrderEvent, OrderStatus, OrderTerms, Owner, RefundCause } from '@academy/contracts';
import { DAY } from '@academy/platform';

export interface OrderState extends OrderTerms, Owner {
  id: string;
  status: OrderStatus;
  placedAt: string;
  paymentId: string | null;
  paidAt: string | null;
  receiptNumber: number | null;
  refunded: number;
  /** Those that the provider has yet to confirm. */
  refundRequests: {
    refundId: string;
    amount: number;
    reason: 'guarantee' | 'admin' | RefundCause;
  }[];
  /** Set once the academy has decided to give the payment back unasked, or that a free order opens nothing. */
  refundCause?: RefundCause;
  holders: { seat: number; userId: string }[];
}

export const OPEN_STATUSES: OrderStatus[] = ['pending', 'awaiting_funds', 'processing'];
export const isOpen = ({ status }: OrderState) => OPEN_STATUSES.includes(status);

export const refundPending = ({ refundRequests }: OrderState) =>
  refundRequests.reduce((sum, { amount }) => sum + amount, 0);

export const refundable = (order: OrderState) =>
  order.status === 'paid' ? Math.max(0, order.amount - order.refunded - refundPending(order)) : 0;

/** When the guarantee ends, or null if it is over or has nothing to give back. */
export function guaranteeEnd(order: OrderState, now: string): string | null {
  if (!order.paidAt || refundable(order) === 0) return null;
  const end = new Date(Date.parse(order.paidAt) + order.guaranteeDays * DAY).toISOString();
  return now < end ? end : null;
}

export function evolveOrder(order: OrderState | null, event: OrderEvent): OrderState {
  if (event.type === 'academy.payments.order-placed.v1') {
    const { orderId: id, terms, at: placedAt, ...owner } = event.data;
    return {
      ...{ ...terms, ...owner, id, status: 'pending', placedAt, paymentId: null, paidAt: null },
      ...{ receiptNumber: null, refunded: 0, refundRequests: [], holders: [] },
    };
  }
  if (!order) throw new Error(`Order ${event.data.orderId} was never placed`);

  const status = 'status' in event.data ? event.data.status : order.status;
  return { ...order, status, ...changesBy(event, order) };
}

function changesBy({ type, data }: OrderEvent, order: OrderState): Partial<OrderState> {
  const { refundRequests, holders } = order;

  switch (type) {
    case 'academy.payments.payment-opened.v1':
      return { paymentId: data.paymentId };
    case 'academy.payments.order-paid.v1':
      return { paidAt: data.at, receiptNumber: data.receiptNumber };
    case 'academy.payments.refund-requested.v1': {
      const { orderId: _, ...request } = data;
      return { refundRequests: [...refundRequests, request] };
    }
    case 'academy.payments.refund-owed.v1': {
      const { refundId, amount, cause } = data;
      return {
        refundCause: cause,
        refundRequests:
          amount > 0 ? [...refundRequests, { refundId, amount, reason: cause }] : refundRequests,
      };
    }
    case 'academy.payments.refund-request-closed.v1':
      return { refundRequests: refundRequests.filter((each) => each.refundId !== data.refundId) };
    case 'academy.payments.order-refunded.v1':
    case 'academy.payments.refund-failed.v1':
      return { refunded: data.refunded };
    case 'academy.payments.order-claimed.v1':
      return { buyerId: data.buyerId, needsSeat: data.needsSeat };
    case 'academy.payments.seat-taken.v1':
      return { holders: [...holders, { seat: data.seat, userId: data.userId }] };
    case 'academy.payments.seat-released.v1':
      return { holders: holders.filter(({ seat }) => seat !== data.seat) };
    default:
      return {};
  }
}
