import type {
  OrderEvent,
  OrderStatus,
  OrderTerms,
  Owner,
  RefundCause,
  RefundHold,
} from '@academy/contracts';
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
  /** The sums of those that it has accepted, and cannot send yet. */
  heldRefunds?: Partial<Record<RefundHold, number>>;
  hasInquiry?: boolean;
  /** What a dispute is about, if it may be less than the whole payment. */
  disputedAmount?: number;
  /** Set once the academy has decided to give the payment back unasked, or that a free order opens nothing. */
  refundCause?: RefundCause;
  holders: Holder[];
}

export interface Holder {
  seat: number;
  userId: string;
  /** Those of the order's courses that an admin has taken from them. */
  withdrawnCourseIds?: string[];
}

/** The courses that a user's seat in this order is good for, while the order gives access. */
export function listSeatCourseIds({ courseIds, holders }: OrderState, userId: string): string[] {
  const holder = holders.find((each) => each.userId === userId);
  return holder ? courseIds.filter((id) => !holder.withdrawnCourseIds?.includes(id)) : [];
}

export const OPEN_STATUSES: OrderStatus[] = ['pending', 'awaiting_funds', 'processing'];
export const isOpen = ({ status }: OrderState) => OPEN_STATUSES.includes(status);

export const isDisputed = ({ status }: OrderState) =>
  status === 'disputed' || status === 'charged_back';

export const REFUND_HOLDS: RefundHold[] = ['bank_details', 'balance'];

export const refundHeldFor = ({ heldRefunds }: OrderState, hold: RefundHold) =>
  heldRefunds?.[hold] ?? 0;

export const refundHeld = (order: OrderState) =>
  REFUND_HOLDS.reduce((sum, hold) => sum + refundHeldFor(order, hold), 0);

/** The provider has accepted refunds of all of it, and holds some. The order is not `refunded` until they are sent. */
export const isBeingPaidBack = (order: OrderState) =>
  refundHeld(order) > 0 && order.refunded + refundHeld(order) >= order.amount;

export const refundPending = (order: OrderState) =>
  order.refundRequests.reduce((sum, { amount }) => sum + amount, refundHeld(order));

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
      ...terms,
      ...owner,
      id,
      status: 'pending',
      placedAt,
      paymentId: null,
      paidAt: null,
      receiptNumber: null,
      refunded: 0,
      refundRequests: [],
      holders: [],
    };
  }
  if (!order) throw new Error(`Order ${event.data.orderId} was never placed`);

  const status = 'status' in event.data ? event.data.status : order.status;
  return { ...order, status, ...changesBy(event, order) };
}

function changesBy({ type, data }: OrderEvent, order: OrderState): Partial<OrderState> {
  const { refundRequests, holders } = order;
  const addHeld = (hold: RefundHold, amount: number) => ({
    ...order.heldRefunds,
    [hold]: refundHeldFor(order, hold) + amount,
  });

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
    case 'academy.payments.refund-held.v1':
      return { refunded: data.refunded, heldRefunds: addHeld(data.heldFor, data.amount) };
    case 'academy.payments.refund-hold-ended.v1':
      return { heldRefunds: addHeld(data.heldFor, -data.amount) };
    case 'academy.payments.inquiry-opened.v1':
      return { hasInquiry: true };
    case 'academy.payments.inquiry-closed.v1':
      return { hasInquiry: false };
    case 'academy.payments.disputed-amount-changed.v1':
      return { disputedAmount: data.amount };
    case 'academy.payments.order-claimed.v1':
      return { buyerId: data.buyerId, needsSeat: data.needsSeat };
    case 'academy.payments.seat-taken.v1':
      return { holders: [...holders, { seat: data.seat, userId: data.userId }] };
    case 'academy.payments.course-withdrawn.v1':
      return {
        holders: holders.map((holder) =>
          holder.seat === data.seat
            ? {
                ...holder,
                withdrawnCourseIds: [...(holder.withdrawnCourseIds ?? []), data.courseId],
              }
            : holder,
        ),
      };
    case 'academy.payments.seat-released.v1':
      return { holders: holders.filter(({ seat }) => seat !== data.seat) };
    default:
      return {};
  }
}
