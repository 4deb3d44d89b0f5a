import type { OrderEvent, RefundCause } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Accesses } from '../access/accesses';
import { OrderBook, type StoredOrder } from '../orders/order-book';
import { OrderDetails } from '../orders/order-details.entity';
import { Tombstones } from '../privacy/tombstones';
import { isForTeam } from '../seats/team';

const PAID_WITH_ADDRESS = `email = $1 and id <> $2 and mode = $3 and status = 'paid'
  and state->>'refundCause' is null`;

/**
 * Finds the payments that the academy must not keep. The checkout cannot refuse them beforehand,
 * as that would tell anyone who types an address whether it is a customer's.
 */
@Injectable()
export class RefundCauses {
  constructor(
    private readonly db: Database,
    private readonly book: OrderBook,
    private readonly accesses: Accesses,
    private readonly tombstones: Tombstones,
  ) {}

  /** Ask before the order gives anyone a seat. */
  async after(events: OrderEvent[], orderId: string): Promise<RefundCause | null> {
    const isPaid = events.some(({ type }) => type === 'academy.payments.order-paid.v1');
    const isClaimed = events.some(({ type }) => type === 'academy.payments.order-claimed.v1');
    if (!isPaid && !isClaimed) return null;

    const order = await this.book.get(orderId);
    if (isClaimed) {
      return !isForTeam(order) && (!order.needsSeat || (await this.has(order.buyerId)))
        ? 'duplicate'
        : null;
    }
    if (await this.isErased(order)) return 'erased';
    return (await this.isDuplicate(order)) ? 'duplicate' : null;
  }

  /** An erasure takes the address out of the orders that were placed with it as a visitor. */
  private async isErased({ buyerId, email }: StoredOrder): Promise<boolean> {
    return buyerId ? this.tombstones.has(buyerId) : !email;
  }

  private async isDuplicate(order: StoredOrder): Promise<boolean> {
    const { id, email, mode, seats, buyerId, needsSeat } = order;
    // Someone who ordered while they had the course was buying for others.
    if (!needsSeat) return false;

    const others = await this.book.where(PAID_WITH_ADDRESS, [email, id, mode]);
    const unclaimed = others.filter((other) => !other.buyerId);
    if (seats > 1) return unclaimed.some((other) => other.seats === seats);
    if (unclaimed.length > 0) return true;
    return buyerId ? this.has(buyerId) : this.isCustomersAddress(order, others);
  }

  private async isCustomersAddress(order: StoredOrder, others: StoredOrder[]): Promise<boolean> {
    const { addressOwner } = await this.detailsOf(order);
    if (addressOwner?.role === 'admin' || (await this.has(addressOwner?.id))) return true;

    // An account's own earlier order does not count here, since it may have given the address up.
    for (const other of others) {
      const wasVisitors = (await this.detailsOf(other)).claimHash !== null;
      const isSinceOrdering = (other.paidAt ?? '') >= order.placedAt;
      if ((wasVisitors || isSinceOrdering) && (await this.has(other.buyerId))) return true;
    }
    return false;
  }

  private detailsOf({ id: orderId }: StoredOrder): Promise<OrderDetails> {
    return this.db.repository(OrderDetails).findOneByOrFail({ orderId });
  }

  private async has(userId: string | null | undefined): Promise<boolean> {
    return userId ? this.accesses.has(userId) : false;
  }
}
