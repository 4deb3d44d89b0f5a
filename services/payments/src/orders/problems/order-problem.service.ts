import type { InputOf, OrderEvent, OrderProblem } from '@academy/contracts';
import { Clock, HOUR } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { PaymentsLock } from '../../lock/payments.lock';
import { isDisputed, refundHeldFor, type OrderState } from '../order-state';
import { OrderViewService } from '../order-view.service';
import { OrderRepository } from '../order.repository';
import { OrderProblemRepository } from './order-problem.repository';

/** A refund that the provider has not taken by then is unlikely to go through by itself. */
const REFUND_IS_LATE_AFTER = HOUR;

interface Change {
  before: OrderState;
  order: OrderState;
}

/** Keeps the list of what needs a person. A problem leaves it as soon as its cause is gone. */
@Injectable()
export class OrderProblemService {
  constructor(
    private readonly problemRepository: OrderProblemRepository,
    private readonly lock: PaymentsLock,
    private readonly clock: Clock,
    private readonly orderRepository: OrderRepository,
    private readonly orderViews: OrderViewService,
  ) {}

  /** `reason` is the provider's, for a refund that failed. */
  async update(events: OrderEvent[], change: Change, reason: string | null): Promise<void> {
    const { before, order } = change;
    for (const event of events) await this.applyEvent(event, change, reason);
    // The bank has taken the money back, so paying in another way would pay the buyer twice.
    if (order.status === 'charged_back')
      await this.problemRepository.delete(order.id, 'refund_failed');

    if (order.status === 'refunded') await this.problemRepository.deleteByOrder(order.id);
    else if (before.refundRequests.length > 0 && order.refundRequests.length === 0) {
      await this.problemRepository.delete(order.id, 'refund_delayed');
    }
  }

  /** Call it within `PaymentsLock.run`. */
  reportPaidTwice(orderId: string): Promise<void> {
    return this.problemRepository.add({ orderId, kind: 'paid_twice', since: this.clock.now() });
  }

  /** Call it within `PaymentsLock.run`. */
  reportCourseLost(orderId: string): Promise<void> {
    return this.problemRepository.add({ orderId, kind: 'course_lost', since: this.clock.now() });
  }

  reportRefundDelayed(orderId: string, reason: string): Promise<void> {
    return this.problemRepository.setReason(orderId, 'refund_delayed', reason);
  }

  /** One entry stands for all of them, until a checkout works again. */
  reportCheckoutFailed(orderId: string, reason: string | null): Promise<void> {
    return this.lock.run(async () => {
      await this.problemRepository.deleteByKind('checkout_failed');
      await this.problemRepository.add({
        orderId,
        kind: 'checkout_failed',
        since: this.clock.now(),
        reason,
      });
    });
  }

  clearCheckoutFailed(): Promise<void> {
    return this.problemRepository.deleteByKind('checkout_failed');
  }

  async list(input: InputOf<'payments.list-problems'>) {
    const { problems, total } = await this.problemRepository.list(this.clock.now(), input);
    const orders = await this.orderRepository.listByIds(problems.map(({ orderId }) => orderId));

    const listed = problems.flatMap(({ orderId, kind, since, reason = null }): OrderProblem[] =>
      orders
        .filter(({ id }) => id === orderId)
        .map((order) => ({
          kind,
          since: since.toISOString(),
          reason,
          order: this.orderViews.toView(order),
        })),
    );
    return { problems: listed, total };
  }

  resolve({ orderId }: InputOf<'payments.resolve-problems'>) {
    return this.lock.run(async () => {
      await this.orderRepository.getById(orderId);
      await this.problemRepository.deleteByOrder(orderId);
    });
  }

  private async applyEvent(
    { type, data }: OrderEvent,
    { before, order }: Change,
    reason: string | null,
  ): Promise<void> {
    const { orderId } = data;
    const since = this.clock.now();

    switch (type) {
      case 'academy.payments.payment-mismatched.v1':
        return this.problemRepository.add({ orderId, kind: 'mismatched', since });
      case 'academy.payments.order-paid.v1':
        return this.problemRepository.delete(orderId, 'mismatched');
      case 'academy.payments.order-cancelled.v1':
        return this.problemRepository.delete(orderId, 'course_lost');
      case 'academy.payments.inquiry-opened.v1':
        if (!isDisputed(order)) await this.problemRepository.delete(orderId, 'disputed');
        return this.problemRepository.add({ orderId, kind: 'inquiry', since });
      case 'academy.payments.inquiry-closed.v1':
        return this.problemRepository.delete(orderId, 'inquiry');
      case 'academy.payments.dispute-opened.v1':
        return this.problemRepository.add({ orderId, kind: 'disputed', since });
      case 'academy.payments.dispute-won.v1':
      case 'academy.payments.dispute-lost.v1':
        return this.problemRepository.delete(orderId, 'disputed');
      case 'academy.payments.refund-requested.v1':
      case 'academy.payments.refund-owed.v1': {
        if (data.amount === 0) return;
        const lateAt = this.clock.after(REFUND_IS_LATE_AFTER);
        return this.problemRepository.add({ orderId, kind: 'refund_delayed', since: lateAt });
      }
      case 'academy.payments.refund-request-closed.v1': {
        if (data.accepted) return;
        const request = before.refundRequests.find(({ refundId }) => refundId === data.refundId);
        return this.problemRepository.add(
          { orderId, kind: 'refund_failed', since, reason },
          request?.amount,
        );
      }
      case 'academy.payments.refund-failed.v1':
        return this.problemRepository.add(
          { orderId, kind: 'refund_failed', since, reason },
          data.amount,
        );
      case 'academy.payments.refund-held.v1':
        await this.problemRepository.deleteFailedRefund(orderId, data.amount);
        if (data.heldFor !== 'balance') return;
        return this.problemRepository.add({ orderId, kind: 'refund_unfunded', since });
      case 'academy.payments.refund-hold-ended.v1':
        if (refundHeldFor(order, 'balance') > 0) return;
        return this.problemRepository.delete(orderId, 'refund_unfunded');
      case 'academy.payments.order-refunded.v1':
        return this.problemRepository.deleteFailedRefund(orderId, data.amount);
      default:
    }
  }
}
