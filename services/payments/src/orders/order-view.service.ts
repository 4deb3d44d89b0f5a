import { toMajor, type Order } from '@academy/contracts';
import { Clock } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { PaymentProvider } from '../provider/payment.provider';
import { guaranteeEnd, REFUND_HOLDS, refundHeldFor, refundPending } from './order-state';
import { formatReceiptDate, formatReceiptNumber, toSums } from './order.view';
import type { StoredOrder } from './stored-order';

@Injectable()
export class OrderViewService {
  constructor(
    private readonly clock: Clock,
    private readonly provider: PaymentProvider,
  ) {}

  toView(order: StoredOrder): Order {
    const { id, status, mode, buyerId, email, company, address, vatNumber, paidAt } = order;
    const canRefund = mode === this.provider.mode;

    return {
      id,
      status,
      mode,
      buyerId,
      email,
      company,
      address,
      vatNumber,
      ...toSums(order),
      productId: order.productId,
      productName: order.name,
      courseIds: order.courseIds,
      paymentIntentId: order.paymentId,
      refunded: toMajor(order.refunded, order.currency),
      refundPending: toMajor(refundPending(order), order.currency),
      refundHeldFor: REFUND_HOLDS.find((hold) => refundHeldFor(order, hold) > 0),
      hasInquiry: order.hasInquiry,
      refundCause: order.refundCause,
      refundableUntil: canRefund ? guaranteeEnd(order, this.clock.now().toISOString()) : null,
      receiptNumber: formatReceiptNumber(order),
      createdAt: order.placedAt,
      paidAt,
      paidOn: formatReceiptDate(order),
      teamId: order.teamId ?? null,
    };
  }

  /**
   * For the browser that placed it. Until the order is claimed, a duplicate looks like any other
   * purchase, since its refund would show that the address is a customer's.
   */
  toCheckoutView(order: StoredOrder): Order {
    if (order.buyerId || !order.refundCause) return this.toView(order);
    return this.toView({
      ...order,
      status: 'paid',
      refunded: 0,
      refundRequests: [],
      heldRefunds: {},
      refundCause: undefined,
    });
  }
}
