import type { OrderStatus, RecordedEvent } from '@academy/contracts';
import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { eventDay } from './event-day';
import { revenueChange, type Sale } from './revenue-sums';
import { RevenueRepository } from './revenue.repository';

type StatusEvent = RecordedEvent & {
  data: { orderId: string; status: OrderStatus; refunded?: number; receiptNumber?: number | null };
};

@Projection()
export class RevenueProjection implements Projection {
  readonly name = 'orders';
  readonly version = 2;
  readonly tables = ['admin.orders', 'admin.takings'];

  constructor(private readonly revenue: RevenueRepository) {}

  readonly on: EventHandlers = {
    'academy.payments.order-placed.v1': ({ data }) =>
      this.revenue.createOrder(data.orderId, data.buyerId, data.terms),
    'academy.payments.order-claimed.v1': ({ data }) =>
      this.revenue.setBuyer(data.orderId, data.buyerId),
    'academy.payments.order-paid.v1': (event) => this.updateSale(event),
    'academy.payments.order-refunded.v1': (event) => this.updateSale(event),
    'academy.payments.refund-failed.v1': (event) => this.updateSale(event),
    'academy.payments.refund-held.v1': (event) => this.updateSale(event),
    'academy.payments.inquiry-opened.v1': (event) => this.updateSale(event),
    'academy.payments.dispute-opened.v1': (event) => this.updateSale(event),
    'academy.payments.disputed-amount-changed.v1': (event) =>
      this.updateSale(event, event.data.amount),
    'academy.payments.dispute-won.v1': (event) => this.updateSale(event),
    'academy.payments.dispute-lost.v1': (event) => this.updateSale(event),
  };

  private async updateSale(event: StatusEvent, disputedAmount?: number): Promise<void> {
    const { orderId, status, receiptNumber, refunded } = event.data;
    const before = await this.revenue.findSale(orderId);
    if (!before) throw new Error(`Order ${orderId} was never placed`);

    const after: Sale = {
      ...before,
      status,
      charged: before.charged || typeof receiptNumber === 'number',
      refunded: refunded ?? before.refunded,
      disputedAmount: disputedAmount ?? before.disputedAmount,
    };
    await this.revenue.saveSale(orderId, after, eventDay(event), revenueChange(before, after));
  }
}
