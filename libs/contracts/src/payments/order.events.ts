import type { DomainEvent } from '../event';
import type { PaymentMode, Price } from './offer.contract';
import type { OrderStatus } from './order.contract';
import type { RefundCause, RefundHold } from './refund.contract';

// Amounts here are in minor units: 8900 is $89. Addresses and companies stay in erasable tables.

/** What was agreed when an order was placed. */
export interface OrderTerms extends Price {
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
  /** False if they have the course in another way, so that all of a team's seats are for others. */
  needsSeat: boolean;
}

type OfOrder<Name extends string, Data = unknown> = DomainEvent<
  `academy.payments.${Name}.v1`,
  { orderId: string } & Data
>;

/** An event that moves an order says where to. */
type Move<Name extends string, Data = unknown> = OfOrder<Name, { status: OrderStatus } & Data>;

export type OrderEvent =
  | OfOrder<'order-placed', Owner & { terms: OrderTerms; at: string }>
  | OfOrder<'payment-opened', { paymentId: string }>
  | Move<'funds-awaited'>
  | Move<'payment-processing'>
  | Move<'payment-failed'>
  | Move<'payment-mismatched'>
  | Move<'mismatch-refunded', { amount: number }>
  | Move<'order-cancelled'>
  | Move<'order-paid', { receiptNumber: number | null; at: string }>
  | OfOrder<'refund-requested', { refundId: string; amount: number; reason: 'guarantee' | 'admin' }>
  | OfOrder<'refund-owed', { refundId: string; amount: number; cause: RefundCause }>
  | OfOrder<'refund-request-closed', { refundId: string; accepted: boolean }>
  // In these three, `refunded` is the new total.
  | Move<'order-refunded', { amount: number; refunded: number }>
  | Move<'refund-failed', { amount: number; refunded: number }>
  // The total falls if the buyer's bank has returned a refund that was sent.
  | Move<'refund-held', { amount: number; refunded: number; heldFor: RefundHold }>
  | OfOrder<'refund-hold-ended', { amount: number; heldFor: RefundHold }>
  // It moves only an order that had been locked as disputed.
  | Move<'inquiry-opened'>
  | OfOrder<'inquiry-closed'>
  | Move<'dispute-opened'>
  // Until this says otherwise, a dispute is about the whole payment.
  | Move<'disputed-amount-changed', { amount: number }>
  | Move<'dispute-won'>
  | Move<'dispute-lost'>
  | OfOrder<'order-claimed', Owner & { buyerId: string }>
  | OfOrder<'claim-link-sent', { readdressed: boolean }>
  | OfOrder<'seat-taken', { seat: number; userId: string }>
  | OfOrder<'seat-released', { seat: number; userId: string }>;

declare module '../event' {
  interface Events {
    order: OrderEvent;
  }
}
