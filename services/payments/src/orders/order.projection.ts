import type { OrderEvent } from '@academy/contracts';
import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { evolveOrder } from './order-state';
import { OrderStateRepository } from './order-state.repository';

/** It stores `OrderState` as JSON, so a change to that type needs a new version here. */
@Projection()
export class OrderProjection implements Projection {
  readonly name = 'orders';
  readonly version = 2;
  readonly tables = ['payments.orders'];

  constructor(private readonly states: OrderStateRepository) {}

  private readonly save = async (event: OrderEvent) => {
    const before = await this.states.findById(event.data.orderId);
    await this.states.save(evolveOrder(before, event));
  };

  readonly on: EventHandlers = {
    'academy.payments.order-placed.v1': this.save,
    'academy.payments.payment-opened.v1': this.save,
    'academy.payments.funds-awaited.v1': this.save,
    'academy.payments.payment-processing.v1': this.save,
    'academy.payments.payment-failed.v1': this.save,
    'academy.payments.payment-mismatched.v1': this.save,
    'academy.payments.mismatch-refunded.v1': this.save,
    'academy.payments.order-cancelled.v1': this.save,
    'academy.payments.order-paid.v1': this.save,
    'academy.payments.refund-requested.v1': this.save,
    'academy.payments.refund-owed.v1': this.save,
    'academy.payments.refund-request-closed.v1': this.save,
    'academy.payments.order-refunded.v1': this.save,
    'academy.payments.refund-failed.v1': this.save,
    'academy.payments.refund-held.v1': this.save,
    'academy.payments.refund-hold-ended.v1': this.save,
    'academy.payments.inquiry-opened.v1': this.save,
    'academy.payments.inquiry-closed.v1': this.save,
    'academy.payments.dispute-opened.v1': this.save,
    'academy.payments.disputed-amount-changed.v1': this.save,
    'academy.payments.dispute-won.v1': this.save,
    'academy.payments.dispute-lost.v1': this.save,
    'academy.payments.order-claimed.v1': this.save,
    'academy.payments.claim-link-sent.v1': this.save,
    'academy.payments.seat-taken.v1': this.save,
    'academy.payments.course-withdrawn.v1': this.save,
    'academy.payments.seat-released.v1': this.save,
  } satisfies Record<OrderEvent['type'], unknown>;
}
