import type { Owner, RefundCause } from '@academy/contracts';
import { idsIn, latestBy, type JournalEntry } from '@academy/event-sourcing';
import type { OwedRefund } from '../orders/order.service';

const SEAT_CHANGES = ['seat-taken', 'course-withdrawn', 'seat-released'];

/** What the journal says of orders since the backup. */
export class OrderJournal {
  /** By the order's id. */
  readonly paid: Map<string, JournalEntry>;
  /** The payments that the academy had decided to give back, by the order's id. */
  readonly owed = new Map<string, OwedRefund>();
  private readonly placed: Map<string, JournalEntry>;
  private readonly owned: Map<string, JournalEntry>;
  private readonly seatChanges: JournalEntry[];
  private readonly readdressed: Set<string>;
  private readonly erased: Set<string>;

  constructor(entries: JournalEntry[]) {
    this.paid = latestBy('orderId', ['order-paid'], entries);
    this.placed = latestBy('orderId', ['order-placed'], entries);
    this.owned = latestBy('orderId', ['order-placed', 'order-claimed'], entries);
    for (const [orderId, { ids }] of latestBy('orderId', ['refund-owed'], entries)) {
      const { refundId, cause } = ids;
      if (refundId) this.owed.set(orderId, { refundId, cause: cause as RefundCause });
    }
    this.seatChanges = entries.filter(({ kind }) => SEAT_CHANGES.includes(kind));
    const readdressings = entries.filter(({ ids }) => ids.readdressed === 'true');
    this.readdressed = new Set(idsIn(readdressings, 'claim-link-sent', 'orderId'));
    this.erased = new Set(idsIn(entries, 'account-erased', 'userId'));
  }

  wasPlaced(orderId: string): boolean {
    return this.placed.has(orderId);
  }

  findMode(orderId: string): string | undefined {
    return this.placed.get(orderId)?.ids.mode;
  }

  findOwner(orderId: string): Owner | undefined {
    const { buyerId, needsSeat } = this.owned.get(orderId)?.ids ?? {};
    return buyerId ? { buyerId, needsSeat: needsSeat !== 'false' } : undefined;
  }

  /** Whether its buyer had lost their seat in it, or one of its courses, which a new claim would give back. */
  isOwnerRevoked(orderId: string): boolean {
    const buyerId = this.findOwner(orderId)?.buyerId;
    const last = this.seatChanges.findLast(
      ({ ids }) => ids.orderId === orderId && ids.userId === buyerId,
    );
    return last !== undefined && last.kind !== 'seat-taken' && !this.isOwnerErased(orderId);
  }

  isOwnerErased(orderId: string): boolean {
    return this.erased.has(this.findOwner(orderId)?.buyerId ?? '');
  }

  /** Whether, if it has no account, only an admin may give it one. */
  isUnclaimable(orderId: string): boolean {
    return this.hasLostAddress(orderId) || this.isOwnerRevoked(orderId);
  }

  /** Whether the address that it was placed with must have nothing more to do with it. */
  hasLostAddress(orderId: string): boolean {
    return this.readdressed.has(orderId) || this.isOwnerErased(orderId);
  }
}
