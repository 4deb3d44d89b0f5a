import type { RequestContext } from '@academy/contracts';
import { Eraser, type Erasure } from '@academy/event-sourcing';
import { JobQueue } from '@academy/platform';
import { randomUUID } from 'node:crypto';
import { PaymentsLock } from '../lock/payments.lock';
import { OrderDetailsRepository } from '../orders/order-details.repository';
import { OrderRepository } from '../orders/order.repository';
import { OrderService } from '../orders/order.service';
import { TeamService } from '../teams/team.service';

/**
 * An erased user's orders stay in the accounts. So do their team's seats, which were paid for.
 * The steps are in one eraser because their order matters: an order that is being refunded gives
 * no seats, so its team could no longer be handed over.
 */
@Eraser()
export class BuyerEraser implements Eraser {
  constructor(
    private readonly lock: PaymentsLock,
    private readonly orders: OrderService,
    private readonly teams: TeamService,
    private readonly orderRepository: OrderRepository,
    private readonly jobs: JobQueue,
    private readonly orderDetails: OrderDetailsRepository,
  ) {}

  erase(erasure: Erasure, context: RequestContext): Promise<void> {
    return this.lock.run(async () => {
      await this.orders.revokeAccess({ userId: erasure.userId }, context);
      await this.teams.eraseUser(erasure.userId, context);
      await this.eraseOrderDetails(erasure.userId);
      await this.refundLatePayments(erasure, context);
    });
  }

  private async eraseOrderDetails(userId: string): Promise<void> {
    const orders = await this.orderRepository.listByBuyer(userId);
    for (const { email } of orders) {
      if (email) await this.jobs.forgetAddress(email);
    }
    await this.orderDetails.erasePersonalData(orders.map(({ id }) => id));
  }

  /** A payment can arrive after the erasure, and still before its event does. */
  private async refundLatePayments(
    { userId, erasedAt }: Erasure,
    context: RequestContext,
  ): Promise<void> {
    for (const { id } of await this.orderRepository.listByBuyerPaidAfter(userId, erasedAt)) {
      const command = { type: 'owe-refund', refundId: randomUUID(), cause: 'erased' } as const;
      await this.orders.execute(id, command, context);
    }
  }
}
