import { ifUnavailable } from '@academy/contracts';
import type { Restore } from '@academy/event-sourcing';
import { DAY, JobQueue, Log, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { modeCounts } from '../offer/offer.decider';
import { OfferService } from '../offer/offer.service';
import { OrderRepository } from '../orders/order.repository';
import { PaymentProvider } from '../provider/payment.provider';
import { StripeProvider } from '../provider/stripe.provider';
import {
  OrderSearchRepository,
  type PendingSearch,
} from '../reconciliation/order-search.repository';
import { LostOrderService, type FoundOrder } from './lost-order.service';
import { OrderJournal } from './order-journal';
import { lostOrderLine, unreadablePaymentLine } from './order-report';
import { RecoveryRepository } from './recovery.repository';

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
export class OrderSearchService {
  constructor(
    private readonly provider: PaymentProvider,
    private readonly offers: OfferService,
    private readonly orderRepository: OrderRepository,
    private readonly lostOrders: LostOrderService,
    jobs: JobQueue,
    log: Log,
    private readonly searchRepository: OrderSearchRepository,
    private readonly recoveryRepository: RecoveryRepository,
  ) {
    jobs.every(MINUTE, 'search-orders', async () => {
      const stripe = await this.findStripe();
      const report = stripe && (await this.search(stripe).catch(ifUnavailable([])));
      for (const sentence of report ?? []) log.print(sentence);
    });
  }

  async runNow(): Promise<string[]> {
    const stripe = await this.findStripe();
    const report = stripe ? await this.search(stripe).catch(ifUnavailable([NO_ANSWER])) : [];

    for (const { position, restore } of await this.searchRepository.list()) {
      report.push(...(await this.reportStillLost(restore, (mode) => mode === 'sandbox')));
      if (stripe) continue;
      if (await this.mayHaveUsedStripe(restore)) report.push(NO_KEYS);
      else await this.searchRepository.delete(position);
    }
    return report;
  }

  private async mayHaveUsedStripe({ entries, isJournalWhole }: Restore): Promise<boolean> {
    if (!isJournalWhole || entries.some(({ ids }) => ids.mode && ids.mode !== 'sandbox'))
      return true;
    return this.recoveryRepository.hasOpenStripeOrders();
  }

  /** Test keys would find none of a live academy's orders. */
  private async findStripe(): Promise<StripeProvider | undefined> {
    const { provider } = this;
    if (!(provider instanceof StripeProvider)) return undefined;
    return modeCounts(provider.mode, await this.offers.load()) ? provider : undefined;
  }

  private async search(stripe: StripeProvider): Promise<string[]> {
    const report = [];
    for (const search of await this.searchRepository.list()) {
      const { position, restore } = search;
      const { found, unreadable } = await this.find(stripe, search);
      const recovered = await this.lostOrders.recover(found, restore);
      await this.searchRepository.delete(position);

      report.push(
        ...recovered,
        ...unreadable,
        ...(await this.reportStillLost(restore, () => true)),
      );
    }
    return report;
  }

  private async find(stripe: StripeProvider, { restore, orderIds }: PendingSearch) {
    const { backupTime, entries } = restore;
    const journal = new OrderJournal(entries);
    const found: FoundOrder[] = [];
    const unreadable: string[] = [];

    const openInBackup = await this.orderRepository.listByIds(orderIds);
    for (const { paymentId } of openInBackup.filter(({ mode }) => mode === stripe.mode)) {
      const payment = paymentId ? await stripe.read(paymentId) : undefined;
      if (payment?.status === 'succeeded') found.push({ payment });
    }

    const since = new Date(Date.parse(backupTime) - MARGIN_MS);
    for (const { paymentId, orderId, order, academy } of await stripe.listOrdersSince(since)) {
      if (academy === 'other' && !journal.wasPlaced(orderId)) continue;
      if (await this.orderRepository.findByPaymentId(paymentId)) continue;

      const payment = await stripe.read(paymentId);
      if (payment && order) found.push({ payment, order });
      else if (payment?.status === 'succeeded') unreadable.push(unreadablePaymentLine(payment));
    }
    return { found, unreadable };
  }

  /** The free orders that the journal knows and the academy does not, and those of some modes. */
  private async reportStillLost(restore: Restore, isListed: (mode?: string) => boolean) {
    const journal = new OrderJournal(restore.entries);
    const known = await this.orderRepository.listByIds([...journal.paid.keys()]);
    const orders = new Map(known.map((order) => [order.id, order]));

    const report = [];
    for (const [id, { time, ids }] of journal.paid) {
      const order = orders.get(id);
      const mode = order?.mode ?? journal.findMode(id);
      const buyerId = order?.buyerId ?? journal.findOwner(id)?.buyerId;
      const receiptNumber = ids.receiptNumber ? Number(ids.receiptNumber) : null;
      if (order?.paidAt || (receiptNumber !== null && !isListed(mode))) continue;
      report.push(lostOrderLine({ id, mode, buyerId, receiptNumber, paidAt: time }));
    }
    return restore.isJournalWhole ? report : [...report, UNLISTED];
  }
}
