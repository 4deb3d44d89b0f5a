import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { SalesService } from './sales.service';

/** Everyone's orders, for admins. */
@Controller()
export class SalesController {
  constructor(private readonly sales: SalesService) {}

  @HandleCall('payments.list-orders')
  listOrders({ input }: CallRequest<'payments.list-orders'>) {
    return this.sales.listOrders(input);
  }

  @HandleCall('payments.read-order')
  getOrder({ input }: CallRequest<'payments.read-order'>) {
    return this.sales.getOrder(input);
  }

  @HandleCall('payments.order-record')
  getOrderRecord({ input }: CallRequest<'payments.order-record'>) {
    return this.sales.getOrderRecord(input);
  }

  @HandleCall('payments.accounting-entries')
  listAccountingEntries({ input }: CallRequest<'payments.accounting-entries'>) {
    return this.sales.listAccountingEntries(input);
  }

  @HandleCall('payments.revenue')
  getRevenue({ input }: CallRequest<'payments.revenue'>) {
    return this.sales.getRevenue(input);
  }
}
