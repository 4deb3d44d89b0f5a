import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { OrderViewService } from './order-view.service';
import { OrderRepository } from './order.repository';

/** An order that names only an address counts as someone's once they have verified it. */
@Exporter()
export class OrderExporter implements Exporter {
  constructor(
    private readonly orderRepository: OrderRepository,
    private readonly orderViews: OrderViewService,
  ) {}

  async export({ userId, verifiedEmail }: DataSubject): Promise<Records> {
    const orders = await this.orderRepository.listByBuyerOrUnclaimed(userId, verifiedEmail);
    return { orders: orders.map((order) => this.orderViews.toView(order)) };
  }
}
