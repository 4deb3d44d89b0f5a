import { tally, type JournalEntry, type Restore } from '@academy/event-sourcing';
import { ownInitiative } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { GRANT } from '../access/access';
import { Accesses } from '../access/accesses';
import { OrderBook, type StoredOrder } from '../orders/order-book';
import { Orders, RECOVERED } from '../orders/orders';
import { Tombstones } from '../privacy/tombstones';

type Ids = JournalEntry['ids'];

/** Repeats the changes of access, in their order, as far as their accounts and orders still exist. */
@Injectable()
export class AccessReplay {
  constructor(
    private readonly book: OrderBook,
    private readonly orders: Orders,
    private readonly accesses: Accesses,
    private readonly tombstones: Tombstones,
  ) {}

  /** It needs a write of the ledger. */
  async apply(entries: JournalEntry[], { accountIds, isJournalWhole }: Restore): Promise<string[]> {
    const accounts = new Set(accountIds);
    const hadAccess = new Map<string, boolean>();

    for (const { kind, ids } of entries) {
      const userId = kind === 'order-claimed' ? ids.buyerId : ids.userId;
      if (!userId || !accounts.has(userId) || (await this.tombstones.has(userId))) continue;
      if (!hadAccess.has(userId)) hadAccess.set(userId, await this.accesses.has(userId));

      if (kind === 'access-ended') await this.end(userId, ids);
      if (kind === 'seat-released') await this.releaseSeat(userId, ids);
      if (kind === 'order-claimed') await this.claim(userId, ids);
      // A part of the journal may show a gift, and lack the withdrawal that followed.
      if (kind === 'access-given' && isJournalWhole) await this.give(userId, ids);
      if (kind === 'seat-taken' && isJournalWhole) await this.takeSeat(userId, ids);
    }

    let [ended, given] = [0, 0];
    for (const [userId, had] of hadAccess) {
      const has = await this.accesses.has(userId);
      if (had && !has) ended++;
      if (has && !had) given++;
    }
    return [
      ...tally('Learners whose access was ended again', ended),
      ...tally('Learners who were given access again', given),
    ];
  }

  private async end(userId: string, { source }: Ids): Promise<void> {
    if (source) await this.accesses.execute({ type: 'end', userId, source }, ownInitiative());
  }

  private async give(userId: string, { source = '' }: Ids): Promise<void> {
    if (source !== GRANT) {
      const order = await this.paidOrder(source);
      if (!order || !isSeated(userId, order) || !(await this.orders.givesAccess(order))) return;
    }
    await this.accesses.execute({ type: 'give', userId, source }, ownInitiative());
  }

  private async releaseSeat(userId: string, { orderId }: Ids): Promise<void> {
    const order = await this.paidOrder(orderId);
    if (!order) return;
    await this.orders.execute(order.id, { type: 'release-seat', userId }, ownInitiative());
  }

  private async takeSeat(userId: string, ids: Ids): Promise<void> {
    const [order, seat] = [await this.paidOrder(ids.orderId), Number(ids.seat)];
    if (!order || seat > order.seats || isSeated(userId, order)) return;
    if (order.holders.some((holder) => holder.seat === seat)) return;
    await this.orders.execute(order.id, { type: 'take-seat', seat, userId }, ownInitiative());
  }

  private async claim(buyerId: string, { orderId, needsSeat }: Ids): Promise<void> {
    const order = await this.paidOrder(orderId);
    if (!order || order.buyerId) return;
    await this.book.setDetails(order.id, { browserHash: null });
    const command = { type: 'claim', buyerId, needsSeat: needsSeat !== 'false' } as const;
    await this.orders.execute(order.id, command, ownInitiative(), RECOVERED);
  }

  private async paidOrder(orderId: string | undefined): Promise<StoredOrder | undefined> {
    const [order] = await this.book.where('id = $1', [orderId]);
    return order?.paidAt ? order : undefined;
  }
}

const isSeated = (userId: string, { holders }: StoredOrder) =>
  holders.some((holder) => holder.userId === userId);
