import { Clock, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OrderRepository, type FreeOrder } from './order.repository';
import type { StoredOrder } from './stored-order';

const REPEATED_FOR = MINUTE;

/** A free order has no payment that would tell a repeat from a second order. */
@Injectable()
export class FreeOrderService {
  constructor(
    private readonly orderRepository: OrderRepository,
    private readonly clock: Clock,
  ) {}

  /** The order that a request repeats. One with a key of its own is meant as a new order. */
  async findRepeated(
    wanted: FreeOrder,
    { hasIdempotencyKey }: { hasIdempotencyKey: boolean },
  ): Promise<StoredOrder | undefined> {
    if (hasIdempotencyKey) return undefined;
    return this.orderRepository.findFreeOrder(wanted, this.clock.after(-REPEATED_FOR));
  }
}
