import type { OrderEvent } from '@academy/contracts';
import { Clock, HOUR } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Ledger } from '../../lock/payments.lock';
import { heldIn, isDisputed, type OrderState } from '../order-state';
import { OrderProblemRepository } from './order-problem.repository';

/** A refund that the provider has not taken by then is unlikely to go through by itself. */
const REFUND_IS_LATE_AFTER = HOUR;

interface Change {
  before: OrderState;
  order: OrderState;
}

/** Keeps the list of what needs a person. A problem leaves it as soon as its cause is gone. */
@Injectable()
export class OrderProblems {
  constructor(
    private readonly problems: OrderProblemRepository,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
  ) {}

  /** `reason` is the provider's, for a refund that failed. */
  async follow(events: OrderEvent[], change: Change, reason: string | null): Promise<void> {
    const { before, order } = change;
    for (const event of events) await this.note(event, change, reason);
    // The bank has taken the money back, so paying in another way would pay the buyer twice.
    if (order.status === 'charged_back') await this.problems.remove(order.id, 'refund_failed');

    if (order.status === 'refunded') await this.problems.removeOfOrder(order.id);
    else if (before.refundRequests.length > 0 && order.refundRequests.length === 0) {
      await this.problems.remove(order.id, 'refund_delayed');
    }
  }

  /** Call it during a write of the ledger. */
  paidTwice(orderId: string): Promise<void> {
    return this.problems.add({ orderId, kind: 'paid_twice', since: this.clock.now() });
  }

  refundDelayed(orderId: string, reason: string): Promise<void> {
    return this.problems.setReason(orderId, 'refund_delayed', reason);
  }

  /** One entry stands for all of them, until a checkout works again. */
  checkoutFailed(orderId: string, reason: string | null): Promise<void> {
    return this.ledger.write(async () => {
      await this.problems.removeOfKind('checkout_failed');
      await this.problems.add({
        orderId,
        kind: 'checkout_failed',
        since: this.clock.now(),
        reason,
      });
    });
  }

  checkoutWorked(): Promise<void> {
    return this.problems.removeOfKind('checkout_failed');
  }

  private async note(
    { type, data }: OrderEvent,
    { before, order }: Change,
    reason: string | null,
  ): Promise<void> {
    const { orderId } = data;
    const since = this.clock.now();

    switch (type) {
      case 'academy.payments.payment-mismatched.v1':
        return this.problems.add({ orderId, kind: 'mismatched', since });
      case 'academy.payments.order-paid.v1':
        return this.problems.remove(orderId, 'mismatched');
      case 'academy.payments.inquiry-opened.v1':
        if (!isDisputed(order)) await this.problems.remove(orderId, 'disputed');
        return this.problems.add({ orderId, kind: 'inquiry', since });
      case 'academy.payments.inquiry-closed.v1':
        return this.problems.remove(orderId, 'inquiry');
      case 'academy.payments.dispute-opened.v1':
        return this.problems.add({ orderId, kind: 'disputed', since });
      case 'academy.payments.dispute-won.v1':
      case 'academy.payments.dispute-lost.v1':
        return this.problems.remove(orderId, 'disputed');
      case 'academy.payments.refund-requested.v1':
      case 'academy.payments.refund-owed.v1': {
        if (data.amount === 0) return;
        const lateAt = this.clock.after(REFUND_IS_LATE_AFTER);
        return this.problems.add({ orderId, kind: 'refund_delayed', since: lateAt });
      }
      case 'academy.payments.refund-request-closed.v1': {
        if (data.accepted) return;
        const request = before.refundRequests.find(({ refundId }) => refundId === data.refundId);
        return this.problems.add(
          { orderId, kind: 'refund_failed', since, reason },
          request?.amount,
        );
      }
      case 'academy.payments.refund-failed.v1':
        return this.problems.add({ orderId, kind: 'refund_failed', since, reason }, data.amount);
      case 'academy.payments.refund-held.v1':
        await this.problems.removeFailedRefund(orderId, data.amount);
        if (data.heldFor !== 'balance') return;
        return this.problems.add({ orderId, kind: 'refund_unfunded', since });
      case 'academy.payments.refund-hold-ended.v1':
        if (heldIn(order, 'balance') > 0) return;
        return this.problems.remove(orderId, 'refund_unfunded');
      case 'academy.payments.order-refunded.v1':
        return this.problems.removeFailedRefund(orderId, data.amount);
      default:
    }
  }
}
