import { normalEmail, type RequestContext } from '@academy/contracts';
import type { Restore } from '@academy/event-sourcing';
import { Clock, backgroundContext } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Ledger } from '../lock/payments.lock';
import { OrderBook, type StoredOrder } from '../orders/order.repository';
import { Orders, RECOVERED } from '../orders/order.service';
import { Tombstones } from '../tombstones/tombstone.repository';
import type { PlacedOrder } from '../provider/order-metadata';
import type { Payment } from '../provider/payment.provider';
import { OrderWatch } from '../reconciliation/order-polling.job';
import { AccessReplay } from './access-replay.service';
import { OrderHistory } from './order-journal';
import { recoveredOrderLine } from './order-report';

export interface FoundOrder {
  payment: Payment;
  /** Left out if the backup has the order, unpaid. */
  order?: PlacedOrder;
}

/** Puts the orders that Stripe knows back into the books. */
@Injectable()
export class LostOrders {
  constructor(
    private readonly ledger: Ledger,
    private readonly book: OrderBook,
    private readonly orders: Orders,
    private readonly watch: OrderWatch,
    private readonly replay: AccessReplay,
    private readonly tombstones: Tombstones,
    private readonly clock: Clock,
  ) {}

  /** One write, so that nobody has access for a moment that was withdrawn after they paid. */
  recover(found: FoundOrder[], restore: Restore): Promise<string[]> {
    const history = new OrderHistory(restore.entries);
    const accounts = new Set(restore.accountIds);
    const context = backgroundContext();

    return this.ledger.write(async () => {
      const ids = new Set<string>();
      for (const { payment, order } of found) {
        const isKnown = (await this.book.withPayment(payment.id)) !== undefined;
        if (order && (isKnown || !(await this.place(order, payment, history, accounts)))) continue;

        const before = await this.book.withPayment(payment.id);
        if (!before || before.paidAt) continue;
        if (!before.buyerId && history.isUnclaimable(before.id)) {
          await this.book.setDetails(before.id, { email: null, browserHash: null });
        }
        await this.settle(before, payment, history, restore.isJournalWhole, context);
        ids.add(before.id);
      }

      const theirs = restore.entries.filter((entry) =>
        ids.has(entry.ids.orderId ?? entry.ids.teamId ?? entry.ids.source ?? ''),
      );
      const changes = await this.replay.apply(theirs, restore);
      const recovered = await this.book.where('id = any($1)', [[...ids]]);
      return [
        `Orders recovered from Stripe: ${recovered.length}`,
        ...recovered.reverse().map((order) => recoveredOrderLine(order, history)),
        ...changes.map((sentence) => `  ${sentence}`),
      ];
    });
  }

  /** If its account is newer than the backup, it waits to be claimed, as a visitor's order does. */
  private async place(
    order: PlacedOrder,
    { id: paymentId, status }: Payment,
    history: OrderHistory,
    accounts: Set<string>,
  ): Promise<boolean> {
    const { id: orderId, placedAt: at, buyerId, needsSeat, ...rest } = order;
    const { email, company, address, vatNumber, ...terms } = rest;
    const context = backgroundContext();

    const [known] = await this.book.where('id = $1', [orderId]);
    if (known && (known.paymentId || known.status !== 'pending')) return false;
    if (!known) {
      const owner = history.ownerOf(orderId) ?? { buyerId, needsSeat };
      const isErased =
        history.isOwnerErased(orderId) ||
        (owner.buyerId !== null && (await this.tombstones.has(owner.buyerId)));
      if (isErased && status === 'open') return false;

      // Of an erased buyer, only what the receipt was made out to is kept.
      const hasAddress = !isErased && !history.hasLostAddress(orderId);
      await this.book.setDetails(orderId, {
        email: hasAddress && email ? normalEmail(email) : null,
        company,
        address,
        vatNumber,
      });
      if (isErased || !accounts.has(owner.buyerId ?? '')) owner.buyerId = null;
      await this.orders.execute(orderId, { type: 'place', orderId, terms, at, ...owner }, context);
      await this.watch.begin(orderId, context);
    }
    await this.orders.execute(orderId, { type: 'open-payment', paymentId }, context);
    return true;
  }

  private async settle(
    { id, mode, placedAt, checks }: StoredOrder,
    payment: Payment,
    history: OrderHistory,
    isJournalWhole: boolean,
    context: RequestContext,
  ): Promise<void> {
    // A payment that the whole journal lacks arrived while the academy was down, and is news.
    const isNews = isJournalWhole && !history.paid.has(id);
    const at = isNews ? this.clock.now().toISOString() : (history.paid.get(id)?.time ?? placedAt);
    const receiptNumber = await this.book.nextReceiptNumber(mode, id);

    await this.book.setDetails(id, { checks: checks + 1 });
    const command = { type: 'observe', payment, at, receiptNumber } as const;
    const owed = history.owed.get(id);
    if (owed) {
      // As it happened: the refund was owed before Stripe made it, and nobody was seated.
      const asPaid: Payment = { ...payment, refunds: [], dispute: 'none', hasInquiry: false };
      await this.orders.execute(id, { ...command, payment: asPaid }, context, {
        ...RECOVERED,
        owed,
      });
    }
    await this.orders.execute(id, command, context, isNews ? {} : RECOVERED);
  }
}
