import { toMajor, type Order, type OrderTerms, type Quote } from '@academy/contracts';
import { Clock } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Provider } from '../provider/payment.provider';
import type { StoredOrder } from './order.repository';
import { guaranteeEnd, heldIn, REFUND_HOLDS, refundPending, type OrderState } from './order-state';

export function quoteOf({ seats, unitPrice, amount, currency, couponCode }: OrderTerms): Quote {
  return {
    ...{ seats, currency, couponCode },
    unitPrice: toMajor(unitPrice, currency),
    discount: toMajor(unitPrice * seats - amount, currency),
    amount: toMajor(amount, currency),
  };
}

export function receiptNumberOf({ mode, receiptNumber }: OrderState): string | null {
  if (receiptNumber === null) return null;
  const digits = String(receiptNumber).padStart(6, '0');
  return mode === 'live' ? digits : `${mode.toUpperCase()}-${digits}`;
}

/** The day of the payment in UTC, so that it is the same for everyone who ever reads it. */
export const receiptDateOf = ({ paidAt }: OrderState) => paidAt?.slice(0, 10) ?? null;

@Injectable()
export class OrderViews {
  constructor(
    private readonly clock: Clock,
    private readonly provider: Provider,
  ) {}

  of(order: StoredOrder): Order {
    const { id, status, mode, buyerId, email, company, address, vatNumber, paidAt } = order;
    const canRefund = mode === this.provider.mode;

    return {
      ...{ id, status, mode, buyerId, email, company, address, vatNumber },
      ...quoteOf(order),
      productName: order.name,
      paymentIntentId: order.paymentId,
      refunded: toMajor(order.refunded, order.currency),
      refundPending: toMajor(refundPending(order), order.currency),
      refundHeldFor: REFUND_HOLDS.find((hold) => heldIn(order, hold) > 0),
      hasInquiry: order.hasInquiry,
      refundCause: order.refundCause,
      refundableUntil: canRefund ? guaranteeEnd(order, this.clock.now().toISOString()) : null,
      receiptNumber: receiptNumberOf(order),
      createdAt: order.placedAt,
      paidAt,
      paidOn: receiptDateOf(order),
      teamId: order.teamId ?? null,
    };
  }

  /**
   * For the browser that placed it. Until the order is claimed, a duplicate looks like any other
   * purchase, since its refund would show that the address is a customer's.
   */
  forShopper(order: StoredOrder): Order {
    if (order.buyerId || !order.refundCause) return this.of(order);
    return this.of({
      ...order,
      status: 'paid',
      refunded: 0,
      refundRequests: [],
      heldRefunds: {},
      refundCause: undefined,
    });
  }
}
