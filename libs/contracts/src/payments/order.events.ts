import type { DomainEvent } from '../event';
import type { PaymentMode, Price } from './offer.contract';
import type { OrderStatus } from './order.contract';
import type { RefundCause, RefundHold } from './refund.contract';

// Amounts here are in minor units: 8900 is $89. Addresses and companies stay in erasable tables.

/** What was agreed when an order was placed. */
export interface OrderTerms extends Price {
  productId: string;
  /** Those that the product had then. */
  courseIds: string[];
  mode: PaymentMode;
  seats: number;
  amount: number;
  couponCode: string | null;
  couponUses: number;
  /** The team that the seats are added to, if they are not a team of their own. */
  teamId?: string;
}

/** Whose an order is: nobody's until a visitor's order is claimed. */
export interface Owner {
  buyerId: string | null;
  /** False if they have all of its courses in another way, so that all of a team's seats are for others. */
  needsSeat: boolean;
}

type OrderEventOf<Name extends string, Data = unknown> = DomainEvent<
  `academy.payments.${Name}.v1`,
  { orderId: string } & Data
>;

/** An event that moves an order says where to. */
type StatusChange<Name extends string, Data = unknown> = OrderEventOf<
  Name,
  { status: OrderStatus } & Data
>;

export type OrderEvent =
  | OrderEventOf<'order-placed', Owner & { terms: OrderTerms; at: string }>
  | OrderEventOf<'payment-opened', { paymentId: string }>
  | StatusChange<'funds-awaited'>
  | StatusChange<'payment-processing'>
  | StatusChange<'payment-failed'>
  | StatusChange<'payment-mismatched'>
  | StatusChange<'mismatch-refunded', { amount: number }>
  | StatusChange<'order-cancelled'>
  | StatusChange<'order-paid', { receiptNumber: number | null; at: string }>
  | OrderEventOf<
      'refund-requested',
      { refundId: string; amount: number; reason: 'guarantee' | 'admin' }
    >
  | OrderEventOf<'refund-owed', { refundId: string; amount: number; cause: RefundCause }>
  | OrderEventOf<'refund-request-closed', { refundId: string; accepted: boolean }>
  // In these three, `refunded` is the new total.
  | StatusChange<'order-refunded', { amount: number; refunded: number }>
  | StatusChange<'refund-failed', { amount: number; refunded: number }>
  // The total falls if the buyer's bank has returned a refund that was sent.
  | StatusChange<'refund-held', { amount: number; refunded: number; heldFor: RefundHold }>
  | OrderEventOf<'refund-hold-ended', { amount: number; heldFor: RefundHold }>
  // It moves only an order that had been locked as disputed.
  | StatusChange<'inquiry-opened'>
  | OrderEventOf<'inquiry-closed'>
  | StatusChange<'dispute-opened'>
  // Until this says otherwise, a dispute is about the whole payment.
  | StatusChange<'disputed-amount-changed', { amount: number }>
  | StatusChange<'dispute-won'>
  | StatusChange<'dispute-lost'>
  | OrderEventOf<'order-claimed', Owner & { buyerId: string }>
  | OrderEventOf<'claim-link-sent', { readdressed: boolean }>
  | OrderEventOf<'seat-taken', { seat: number; userId: string }>
  // The holder keeps the seat, for the order's other courses.
  | OrderEventOf<'course-withdrawn', { seat: number; userId: string; courseId: string }>
  | OrderEventOf<'seat-released', { seat: number; userId: string }>;

declare module '../event' {
  interface Events {
    order: OrderEvent;
  }
}
