import type { OrderEvent, RefundCause } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Accesses } from '../access/access.service';
import { OrderBook, type StoredOrder } from './order.repository';
import { OrderDetails } from './order-details.entity';
import { isBeingPaidBack } from './order-state';
import { Tombstones } from '../tombstones/tombstone.repository';
import { isForTeam } from '../teams/team';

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
      if (isForTeam(order)) return null;
      return !order.needsSeat || (await this.hadCourse(order.buyerId, order)) ? 'duplicate' : null;
    }
    if (await this.isErased(order)) return 'erased';
    return (await this.isDuplicate(order)) ? 'duplicate' : null;
  }

  /** It was paid under a release that kept duplicates, so an admin may have settled it already. */
  async isLeftToAdmin(orderId: string): Promise<boolean> {
    return (await this.detailsOf(orderId)).paidBeforeUpgrade;
  }

  /** An erasure takes the address out of the orders that were placed with it as a visitor. */
  private async isErased({ buyerId, email }: StoredOrder): Promise<boolean> {
    return buyerId ? this.tombstones.has(buyerId) : !email;
  }

  async isDuplicate(order: StoredOrder): Promise<boolean> {
    const { id, email, mode, seats, buyerId, needsSeat } = order;
    // Someone who ordered while they had the course was buying for others.
    if (!needsSeat) return false;

    // Anyone could register an address that has no account, and see at no cost what became of a
    // free order. So the address's other orders count against that only once it is claimed.
    const others =
      order.amount > 0 ? await this.book.where(PAID_WITH_ADDRESS, [email, id, mode]) : [];
    const unclaimed = others.filter(
      (other) => !other.buyerId && !isBeingPaidBack(other) && supersedes(other, order),
    );
    if (seats > 1) return unclaimed.some((other) => other.seats === seats);
    if (unclaimed.length > 0) return true;
    return buyerId ? this.hadCourse(buyerId, order) : this.isCustomersAddress(order, others);
  }

  private async isCustomersAddress(order: StoredOrder, others: StoredOrder[]): Promise<boolean> {
    const { addressOwner } = await this.detailsOf(order.id);
    if (addressOwner?.role === 'admin' || (await this.hadCourse(addressOwner?.id, order)))
      return true;

    // An account's own earlier order does not count here, since it may have given the address up.
    for (const other of others) {
      const wasVisitors = (await this.detailsOf(other.id)).claimHash !== null;
      const isSinceOrdering = (other.paidAt ?? '') >= order.placedAt;
      if ((wasVisitors || isSinceOrdering) && (await this.hadCourse(other.buyerId, order)))
        return true;
    }
    return false;
  }

  private detailsOf(orderId: string): Promise<OrderDetails> {
    return this.db.repository(OrderDetails).findOneByOrFail({ orderId });
  }

  /** A grant or a colleague's seat that came after the order does not undo the purchase. */
  private async hadCourse(userId: string | null | undefined, order: StoredOrder): Promise<boolean> {
    if (!userId) return false;
    if ((await this.accesses.sourcesBefore(userId, order.id)).length > 0) return true;

    const sources = await this.accesses.sourcesOf(userId);
    const own = await this.book.where('buyer_id = $1 and id <> $2', [userId, order.id]);
    return own.some((other) => sources.includes(other.id) && supersedes(other, order));
  }
}

/** Another payment counts whenever it was made, and a free order only if it came first. */
const supersedes = (other: StoredOrder, order: StoredOrder) =>
  other.amount > 0 || other.placedAt <= order.placedAt;
