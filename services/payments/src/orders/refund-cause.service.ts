import { hasAccessByRole, type OrderEvent, type RefundCause } from '@academy/contracts';
import { EventLog } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { AccessService, toCourseIds } from '../access/access.service';
import { isForTeam } from '../seats/seat';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import { coversAll } from './order-courses';
import { OrderDetailsRepository } from './order-details.repository';
import { isBeingPaidBack } from './order-state';
import { orderStream } from './order.decider';
import { OrderRepository } from './order.repository';
import type { StoredOrder } from './stored-order';

/**
 * Finds the payments that the academy must not keep. The checkout cannot refuse them beforehand,
 * as that would tell anyone who types an address whether it is a customer's.
 */
@Injectable()
export class RefundCauseService {
  constructor(
    private readonly orderRepository: OrderRepository,
    private readonly access: AccessService,
    private readonly tombstones: TombstoneRepository,
    private readonly orderDetails: OrderDetailsRepository,
    private readonly eventLog: EventLog,
  ) {}

  /** Ask before the order gives anyone a seat. */
  async findCause(events: OrderEvent[], orderId: string): Promise<RefundCause | null> {
    const isPaid = events.some(({ type }) => type === 'academy.payments.order-paid.v1');
    const isClaimed = events.some(({ type }) => type === 'academy.payments.order-claimed.v1');
    if (!isPaid && !isClaimed) return null;

    const order = await this.orderRepository.getById(orderId);
    if (isClaimed) {
      if (isForTeam(order)) return null;
      const owned = await this.listOwnedApart(order.buyerId, order);
      return !order.needsSeat || (await this.addsNothingTo(owned, order)) ? 'duplicate' : null;
    }
    if (await this.isErased(order)) return 'erased';
    return (await this.isDuplicate(order)) ? 'duplicate' : null;
  }

  /** It was paid under a release that kept duplicates, so an admin may have settled it already. */
  async wasPaidBeforeUpgrade(orderId: string): Promise<boolean> {
    return (await this.orderDetails.getByOrderId(orderId)).paidBeforeUpgrade;
  }

  /** An erasure takes the address out of the orders that were placed with it as a visitor. */
  private async isErased({ buyerId, email }: StoredOrder): Promise<boolean> {
    return buyerId ? this.tombstones.isErased(buyerId) : !email;
  }

  async isDuplicate(order: StoredOrder): Promise<boolean> {
    // Someone who ordered while they had its courses was buying for others.
    if (!order.needsSeat) return false;
    if (order.seats === 1) return this.addsNothingTo(await this.listAlreadyOwned(order), order);

    const { unclaimed } = await this.listOthers(order);
    return unclaimed.some(
      (other) => other.seats === order.seats && coversAll(other.courseIds, order),
    );
  }

  /** Those of its courses that its buyer, or its address, has without it. */
  async listAlreadyOwned(order: StoredOrder): Promise<string[]> {
    const { others, unclaimed } = await this.listOthers(order);
    const owned = order.buyerId
      ? await this.listOwnedApart(order.buyerId, order)
      : await this.listOwnedByAddress(order, others);
    owned.push(...unclaimed.flatMap(({ courseIds }) => courseIds));
    return order.courseIds.filter((id) => owned.includes(id));
  }

  /** A bundle is a duplicate only if the buyer has every one of its courses that is not free. */
  private async addsNothingTo(owned: string[], order: StoredOrder): Promise<boolean> {
    const { freeCourseIds } = await this.orderDetails.getByOrderId(order.id);
    return coversAll([...owned, ...freeCourseIds], order);
  }

  /** The other paid orders of its address. */
  private async listOthers(order: StoredOrder) {
    // Anyone could register an address that has no account, and see at no cost what became of a
    // free order. So the address's other orders count against that only once it is claimed.
    const others = order.amount > 0 ? await this.orderRepository.listPaidWithSameEmail(order) : [];
    const unclaimed = others.filter(
      (other) => !other.buyerId && !isBeingPaidBack(other) && supersedes(other, order),
    );
    return { others, unclaimed };
  }

  private async listOwnedByAddress(order: StoredOrder, others: StoredOrder[]): Promise<string[]> {
    const { addressOwner } = await this.orderDetails.getByOrderId(order.id);
    if (addressOwner && hasAccessByRole(addressOwner.role)) return [...order.courseIds];
    const owned = await this.listOwnedApart(addressOwner?.id ?? null, order);

    // An account's own earlier order does not count here, since it may have given the address up.
    for (const other of others) {
      const wasVisitors = (await this.orderDetails.getByOrderId(other.id)).claimHash !== null;
      const isSinceOrdering = (other.paidAt ?? '') >= order.placedAt;
      if (!wasVisitors && !isSinceOrdering) continue;

      // Whoever claimed it may have further courses, which were never this address's.
      const theirs = await this.listOwnedApart(other.buyerId, order);
      owned.push(...theirs.filter((id) => other.courseIds.includes(id)));
    }
    return owned;
  }

  /**
   * The courses that a user has apart from this order. A grant or a colleague's seat that came after
   * the order does not undo the purchase.
   */
  private async listOwnedApart(userId: string | null, order: StoredOrder): Promise<string[]> {
    if (!userId) return [];
    const placed = await this.eventLog.findEvent(orderStream(order.id).name, 1);
    if (!placed) throw new Error(`Order ${order.id} was never placed`);
    const earlier = await this.access.listHeldSince(userId, placed.position);

    const own = await this.orderRepository.listByBuyer(userId);
    const bought = (await this.access.listLasting(userId)).filter(({ source }) =>
      own.some((other) => other.id === source && source !== order.id && supersedes(other, order)),
    );
    return toCourseIds([...earlier, ...bought]);
  }
}

/** Another payment counts whenever it was made, and a free order only if it came first. */
const supersedes = (other: StoredOrder, order: StoredOrder) =>
  other.amount > 0 || other.placedAt <= order.placedAt;
