import type { Owner } from '@academy/contracts';
import { idsIn, latestBy, type JournalEntry } from '@academy/event-sourcing';

/** What the journal says of orders since the backup. */
export class OrderHistory {
  /** By the order's id. */
  readonly paid: Map<string, JournalEntry>;
  private readonly placed: Map<string, JournalEntry>;
  private readonly owned: Map<string, JournalEntry>;
  private readonly readdressed: Set<string>;
  private readonly erased: Set<string>;

  constructor(entries: JournalEntry[]) {
    this.paid = latestBy('orderId', ['order-paid'], entries);
    this.placed = latestBy('orderId', ['order-placed'], entries);
    this.owned = latestBy('orderId', ['order-placed', 'order-claimed'], entries);
    const readdressings = entries.filter(({ ids }) => ids.readdressed === 'true');
    this.readdressed = new Set(idsIn(readdressings, 'claim-link-sent', 'orderId'));
    this.erased = new Set(idsIn(entries, 'account-erased', 'userId'));
  }

  has(orderId: string): boolean {
    return this.placed.has(orderId);
  }

  modeOf(orderId: string): string | undefined {
    return this.placed.get(orderId)?.ids.mode;
  }

  ownerOf(orderId: string): Owner | undefined {
    const { buyerId, needsSeat } = this.owned.get(orderId)?.ids ?? {};
    return buyerId ? { buyerId, needsSeat: needsSeat !== 'false' } : undefined;
  }

  isOwnerErased(orderId: string): boolean {
    return this.erased.has(this.ownerOf(orderId)?.buyerId ?? '');
  }

  /** Whether the address that it was placed with must have nothing more to do with it. */
  hasLostAddress(orderId: string): boolean {
    return this.readdressed.has(orderId) || this.isOwnerErased(orderId);
  }
}
