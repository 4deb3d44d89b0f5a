import { ifUnavailable } from '@academy/contracts';
import type { Restore } from '@academy/event-sourcing';
import { DAY, JobQueue, Log, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { counts } from '../offer/offer.decider';
import { Offers } from '../offer/offer.service';
import { OrderBook } from '../orders/order.repository';
import { OPEN_STATUSES } from '../orders/order-state';
import { Provider } from '../provider/payment.provider';
import { StripeProvider } from '../provider/stripe.provider';
import { LostOrders, type FoundOrder } from './lost-order.service';
import { OrderHistory } from './order-journal';
import { lostOrderLine, unreadablePaymentLine } from './order-report';
import { RecoveryRepository, type Search } from '../reconciliation/order-search.repository';

/** For clocks that differ, and for an order that was placed while the backup was being made. */
const MARGIN_MS = DAY;

const NO_ANSWER =
  'Stripe did not answer, so no order has been recovered yet. The academy tries again when it runs, and prints the result.';
const NO_KEYS =
  'Any orders that were paid through Stripe since the backup are recovered once the academy runs with its Stripe keys.';
const UNLISTED =
  'Free and sandbox orders since the backup cannot be recovered, nor listed without the whole journal.';

/** After a restore, asks Stripe for the orders that the backup lacks, until Stripe has answered. */
@Injectable()
export class OrderSearch {
  constructor(
    private readonly repository: RecoveryRepository,
    private readonly provider: Provider,
    private readonly offers: Offers,
    private readonly book: OrderBook,
    private readonly lostOrders: LostOrders,
    jobs: JobQueue,
    log: Log,
  ) {
    jobs.every(MINUTE, 'search-orders', async () => {
      const stripe = await this.stripe();
      const report = stripe && (await this.search(stripe).catch(ifUnavailable([])));
      for (const sentence of report ?? []) log.say(sentence);
    });
  }

  async runNow(): Promise<string[]> {
    const stripe = await this.stripe();
    const report = stripe ? await this.search(stripe).catch(ifUnavailable([NO_ANSWER])) : [];

    for (const { position, restore } of await this.repository.searches()) {
      report.push(...(await this.stillLost(restore, (mode) => mode === 'sandbox')));
      if (stripe) continue;
      if (await this.mayHaveUsedStripe(restore)) report.push(NO_KEYS);
      else await this.repository.endSearch(position);
    }
    return report;
  }

  private async mayHaveUsedStripe({ entries, isJournalWhole }: Restore): Promise<boolean> {
    if (!isJournalWhole || entries.some(({ ids }) => ids.mode && ids.mode !== 'sandbox'))
      return true;
    const open = await this.book.where("status = any($1) and mode <> 'sandbox'", [OPEN_STATUSES]);
    return open.length > 0;
  }

  /** Test keys would find none of a live academy's orders. */
  private async stripe(): Promise<StripeProvider | undefined> {
    const { provider } = this;
    if (!(provider instanceof StripeProvider)) return undefined;
    return counts(provider.mode, await this.offers.current()) ? provider : undefined;
  }

  private async search(stripe: StripeProvider): Promise<string[]> {
    const report = [];
    for (const search of await this.repository.searches()) {
      const { position, restore } = search;
      const { found, unreadable } = await this.find(stripe, search);
      const recovered = await this.lostOrders.recover(found, restore);
      await this.repository.endSearch(position);

      report.push(...recovered, ...unreadable, ...(await this.stillLost(restore, () => true)));
    }
    return report;
  }

  private async find(stripe: StripeProvider, { restore, orderIds }: Search) {
    const { backupTime, entries } = restore;
    const history = new OrderHistory(entries);
    const found: FoundOrder[] = [];
    const unreadable: string[] = [];

    for (const { paymentId } of await this.book.where('id = any($1) and mode = $2', [
      orderIds,
      stripe.mode,
    ])) {
      const payment = paymentId ? await stripe.read(paymentId) : undefined;
      if (payment?.status === 'succeeded') found.push({ payment });
    }

    const since = new Date(Date.parse(backupTime) - MARGIN_MS);
    for (const { paymentId, orderId, order, academy } of await stripe.ordersSince(since)) {
      if (academy === 'other' && !history.has(orderId)) continue;
      if (await this.book.withPayment(paymentId)) continue;

      const payment = await stripe.read(paymentId);
      if (payment && order) found.push({ payment, order });
      else if (payment?.status === 'succeeded') unreadable.push(unreadablePaymentLine(payment));
    }
    return { found, unreadable };
  }

  /** The free orders that the journal knows and the academy does not, and those of some modes. */
  private async stillLost(restore: Restore, isListed: (mode?: string) => boolean) {
    const history = new OrderHistory(restore.entries);
    const known = await this.book.where('id = any($1)', [[...history.paid.keys()]]);
    const orders = new Map(known.map((order) => [order.id, order]));

    const report = [...history.paid].flatMap(([id, { time, ids }]) => {
      const order = orders.get(id);
      const mode = order?.mode ?? history.modeOf(id);
      const buyerId = order?.buyerId ?? history.ownerOf(id)?.buyerId;
      const receiptNumber = ids.receiptNumber ? Number(ids.receiptNumber) : null;
      if (order?.paidAt || (receiptNumber !== null && !isListed(mode))) return [];
      return [lostOrderLine({ id, mode, buyerId, receiptNumber, paidAt: time })];
    });
    return restore.isJournalWhole ? report : [...report, UNLISTED];
  }
}
