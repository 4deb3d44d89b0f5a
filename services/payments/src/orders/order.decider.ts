import {
  conflict,
  invalid,
  notFound,
  type OrderEvent,
  type OrderTerms,
  type Owner,
  type RefundCause,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { formatAmount } from '../amounts';
import { checkoutChanged, seatTaken } from '../payments.errors';
import { observe, type Observation } from './observe';
import { requestClosed } from './observe-refunds';
import {
  evolveOrder,
  guaranteeEnd,
  listSeatCourseIds,
  refundable,
  refundPending,
  type OrderState,
} from './order-state';
import { changeStatus } from './status-change';

export interface RefundRequest {
  refundId: string;
  /** By default, all that is left. */
  amount?: number;
  /** What the actor saw as refunded or on its way, so that a repeated part refund is paid once. */
  alreadyRefunded?: number;
  reason: 'guarantee' | 'admin';
  at: string;
}

export type OrderCommand =
  | ({ type: 'place'; orderId: string; terms: OrderTerms; at: string } & Owner)
  | { type: 'open-payment'; paymentId: string }
  | ({ type: 'observe' } & Observation)
  | { type: 'waive'; at: string }
  | { type: 'abandon' }
  | ({ type: 'request-refund' } & RefundRequest)
  | { type: 'owe-refund'; refundId: string; cause: RefundCause }
  | { type: 'drop-refund'; refundId: string; reason: string | null }
  | { type: 'claim'; buyerId: string; needsSeat: boolean }
  | { type: 'send-claim-link'; readdressed: boolean }
  | { type: 'take-seat'; seat: number; userId: string }
  | { type: 'withdraw-course'; userId: string; courseId: string }
  | { type: 'release-seat'; userId: string };

export const orderDecider: Decider<OrderState | null, OrderCommand, OrderEvent> = {
  initial: null,
  evolve: evolveOrder,

  decide(command, state) {
    if (command.type === 'place') {
      const { type: _, ...data } = command;
      return state ? [] : [{ type: 'academy.payments.order-placed.v1', data }];
    }
    if (!state) throw notFound('Order');
    const orderId = state.id;

    switch (command.type) {
      case 'open-payment': {
        const { paymentId } = command;
        if (state.paymentId === paymentId) return [];
        if (state.paymentId || state.status !== 'pending') throw checkoutChanged();
        return [{ type: 'academy.payments.payment-opened.v1', data: { orderId, paymentId } }];
      }
      case 'observe':
        return observe(state, command);
      case 'waive':
        return waived(state, command.at);
      case 'abandon':
        return changeStatus(state, 'cancelled');
      case 'request-refund':
        return [refundRequested(state, command)];
      case 'owe-refund': {
        const { refundId, cause } = command;
        const amount = refundable(state);
        const isFree = state.status === 'paid' && state.amount === 0;
        if ((amount === 0 && !isFree) || state.refundCause) return [];
        const data = { orderId, refundId, amount, cause };
        return [{ type: 'academy.payments.refund-owed.v1', data }];
      }
      case 'drop-refund':
        return state.refundRequests
          .filter(({ refundId }) => refundId === command.refundId)
          .map(({ refundId }) => requestClosed(state, refundId, false));
      case 'claim': {
        const { buyerId, needsSeat } = command;
        if (state.buyerId === buyerId) return [];
        requireUnclaimed(state);
        return [
          { type: 'academy.payments.order-claimed.v1', data: { orderId, buyerId, needsSeat } },
        ];
      }
      case 'send-claim-link': {
        requireUnclaimed(state);
        const data = { orderId, readdressed: command.readdressed };
        return [{ type: 'academy.payments.claim-link-sent.v1', data }];
      }
      case 'take-seat': {
        const { seat, userId } = command;
        requireFreeSeat(state, seat);
        return [{ type: 'academy.payments.seat-taken.v1', data: { orderId, seat, userId } }];
      }
      case 'withdraw-course':
        return courseWithdrawn(state, command.userId, command.courseId);
      case 'release-seat':
        return seatReleased(state, command.userId);
    }
  },
};

export const orderStream = (orderId: string) => ({
  name: `order-${orderId}`,
  decider: orderDecider,
  owner: orderId,
});

/** A free order never meets the provider. It gets an id to be verified by, and no receipt. */
function waived({ id: orderId }: OrderState, at: string): OrderEvent[] {
  const paymentId = `free_${orderId}`;
  return [
    { type: 'academy.payments.payment-opened.v1', data: { orderId, paymentId } },
    {
      type: 'academy.payments.order-paid.v1',
      data: { orderId, status: 'paid', receiptNumber: null, at },
    },
  ];
}

function refundRequested(order: OrderState, request: RefundRequest): OrderEvent {
  const left = refundable(order);
  const { refundId, reason, at, amount = left, alreadyRefunded } = request;

  if (alreadyRefunded !== undefined && alreadyRefunded !== order.refunded + refundPending(order)) {
    throw conflict(
      'refunds_changed',
      'The refunds of this order have changed since you opened it. Check them before you refund more.',
    );
  }
  if (left === 0) throw conflict('not_refundable', 'This order has nothing left to refund.');
  if (reason === 'guarantee' && !guaranteeEnd(order, at)) {
    throw conflict('guarantee_over', 'The money-back guarantee on this order has ended.');
  }
  if (amount > left) {
    throw invalid({ amount: `Must be at most ${formatAmount(left, order.currency)}` });
  }
  const data = { orderId: order.id, refundId, amount, reason };
  return { type: 'academy.payments.refund-requested.v1', data };
}

function seatReleased({ id: orderId, holders }: OrderState, userId: string): OrderEvent[] {
  return holders
    .filter((holder) => holder.userId === userId)
    .map(({ seat }) => ({
      type: 'academy.payments.seat-released.v1',
      data: { orderId, seat, userId },
    }));
}

/** A seat is freed with its last course. */
function courseWithdrawn(order: OrderState, userId: string, courseId: string): OrderEvent[] {
  const holder = order.holders.find((each) => each.userId === userId);
  const courseIds = listSeatCourseIds(order, userId);
  if (!holder || !courseIds.includes(courseId)) return [];
  if (courseIds.length === 1) return seatReleased(order, userId);

  const data = { orderId: order.id, seat: holder.seat, userId, courseId };
  return [{ type: 'academy.payments.course-withdrawn.v1', data }];
}

function requireUnclaimed({ buyerId, paidAt }: OrderState): void {
  if (buyerId) throw conflict('already_claimed', 'This order already belongs to an account.');
  if (!paidAt) throw conflict('not_paid', 'This order has not been paid.');
}

function requireFreeSeat({ seats, holders }: OrderState, seat: number): void {
  if (seat > seats) throw notFound('Seat');
  if (holders.some((holder) => holder.seat === seat)) throw seatTaken();
}
