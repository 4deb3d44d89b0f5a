import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { OrderRepository } from './order.repository';

@Controller()
export class OrderPresenceController {
  constructor(private readonly orderRepository: OrderRepository) {}

  @HandleCall('payments.has-orders')
  hasOrders() {
    return this.orderRepository.hasAny();
  }
}
