import type { OrderStatus } from '@academy/contracts';

/** What can be true of a payment. Providers are asked for the whole truth, never for the news. */
export type PaymentFact =
  | 'open'
  | 'acting'
  | 'processing'
  | 'cancelled'
  | 'succeeded'
  | 'mismatched'
  | 'mismatchRefunded'
  | 'refundedInFull'
  | 'notRefundedInFull'
  | 'undisputed'
  | 'disputeOpen'
  | 'disputeLost';

/** Where each fact takes an order. One that is not listed leaves it where it is. */
// prettier-ignore
export const TRANSITIONS: Record<OrderStatus, Partial<Record<PaymentFact, OrderStatus>>> = {
  pending:        { succeeded: 'paid', mismatched: 'mismatched', cancelled: 'cancelled', processing: 'processing', acting: 'awaiting_funds' },
  awaiting_funds: { succeeded: 'paid', mismatched: 'mismatched', cancelled: 'cancelled', processing: 'processing', open: 'pending' },
  processing:     { succeeded: 'paid', mismatched: 'mismatched', cancelled: 'cancelled', acting: 'awaiting_funds', open: 'pending' },
  // Money that arrives after all still opens the course.
  cancelled:      { succeeded: 'paid', mismatched: 'mismatched' },
  mismatched:     { succeeded: 'paid', mismatchRefunded: 'refunded' },
  paid:           { refundedInFull: 'refunded', disputeOpen: 'disputed', disputeLost: 'charged_back' },
  disputed:       { refundedInFull: 'refunded', undisputed: 'paid', disputeLost: 'charged_back' },
  charged_back:   { refundedInFull: 'refunded', undisputed: 'paid', disputeOpen: 'disputed' },
  // A refund can fail days after it was made.
  refunded:       { notRefundedInFull: 'paid', mismatched: 'mismatched' },
};
