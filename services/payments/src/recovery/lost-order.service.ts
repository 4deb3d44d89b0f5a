import { normalizeEmail, type RequestContext } from '@academy/contracts';
import type { Restore } from '@academy/event-sourcing';
import { backgroundContext, Clock } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { PaymentsLock } from '../lock/payments.lock';
import { OrderDetailsRepository } from '../orders/order-details.repository';
import { OrderRepository } from '../orders/order.repository';
import { OrderService, RECOVERED } from '../orders/order.service';
import { OrderProblemService } from '../orders/problems/order-problem.service';
import { ReceiptNumberRepository } from '../orders/receipt-number.repository';
import type { StoredOrder } from '../orders/stored-order';
import type { PlacedOrder } from '../provider/order-metadata';
import type { Payment } from '../provider/payment.provider';
import { OrderPollingJob } from '../reconciliation/order-polling.job';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import { AccessReplayService } from './access-replay.service';
import { listLostCourseIds } from './lost-courses';
import { OrderJournal } from './order-journal';
import { describeRecoveredOrders } from './order-report';

export interface FoundOrder {
  payment: Payment;
  /** Left out if the backup has the order, unpaid. */
  order?: PlacedOrder;
}

/** Places again the orders that Stripe knows and the backup lacks. */
@Injectable()
export class LostOrderService {
  constructor(
    private readonly lock: PaymentsLock,
    private readonly orderRepository: OrderRepository,
    private readonly orders: OrderService,
    private readonly polling: OrderPollingJob,
    private readonly replay: AccessReplayService,
    private readonly tombstones: TombstoneRepository,
    private readonly clock: Clock,
    private readonly orderDetails: OrderDetailsRepository,
    private readonly receiptNumbers: ReceiptNumberRepository,
    private readonly problems: OrderProblemService,
  ) {}

  /** One write, so that nobody has access for a moment that was withdrawn after they paid. */
  recover(found: FoundOrder[], restore: Restore): Promise<string[]> {
    const journal = new OrderJournal(restore.entries);
    const accounts = new Set(restore.accountIds);
    const context = backgroundContext();

    return this.lock.run(async () => {
      const ids = new Set<string>();
      for (const { payment, order } of found) {
        const isKnown = (await this.orderRepository.findByPaymentId(payment.id)) !== undefined;
        if (order && (isKnown || !(await this.place(order, payment, journal, accounts)))) continue;

        const before = await this.orderRepository.findByPaymentId(payment.id);
        if (!before || before.paidAt) continue;
        if (!before.buyerId && journal.isUnclaimable(before.id)) {
          await this.orderDetails.save(before.id, { email: null, browserHash: null });
        }
        await this.applyPayment(before, payment, journal, restore.isJournalWhole, context);
        ids.add(before.id);
      }

      const theirs = restore.entries.filter((entry) =>
        ids.has(entry.ids.orderId ?? entry.ids.teamId ?? entry.ids.source ?? ''),
      );
      const changes = await this.replay.apply(theirs, restore);
      const recovered = await this.orderRepository.listByIds([...ids]);
      for (const order of recovered) {
        if (listLostCourseIds(order, restore).length > 0) {
          await this.problems.reportCourseLost(order.id);
        }
      }
      return [
        ...describeRecoveredOrders(recovered.reverse(), journal, restore),
        ...changes.map((sentence) => `  ${sentence}`),
      ];
    });
  }

  /** If its account is newer than the backup, it waits to be claimed, as a visitor's order does. */
  private async place(
    order: PlacedOrder,
    { id: paymentId, status }: Payment,
    journal: OrderJournal,
    accounts: Set<string>,
  ): Promise<boolean> {
    const { id: orderId, placedAt: at, buyerId, needsSeat, ...rest } = order;
    const { email, company, address, vatNumber, ...terms } = rest;
    const context = backgroundContext();

    const known = await this.orderRepository.findById(orderId);
    if (known && (known.paymentId || known.status !== 'pending')) return false;
    if (!known) {
      const owner = journal.findOwner(orderId) ?? { buyerId, needsSeat };
      const isErased =
        journal.isOwnerErased(orderId) ||
        (owner.buyerId !== null && (await this.tombstones.isErased(owner.buyerId)));
      if (isErased && status === 'open') return false;

      // Of an erased buyer, only what the receipt was made out to is kept.
      const hasAddress = !isErased && !journal.hasLostAddress(orderId);
      await this.orderDetails.save(orderId, {
        email: hasAddress && email ? normalizeEmail(email) : null,
        company,
        address,
        vatNumber,
      });
      if (isErased || !accounts.has(owner.buyerId ?? '')) owner.buyerId = null;
      await this.orders.execute(orderId, { type: 'place', orderId, terms, at, ...owner }, context);
      await this.polling.start(orderId, context);
    }
    await this.orders.execute(orderId, { type: 'open-payment', paymentId }, context);
    return true;
  }

  private async applyPayment(
    { id, mode, placedAt, checks }: StoredOrder,
    payment: Payment,
    journal: OrderJournal,
    isJournalWhole: boolean,
    context: RequestContext,
  ): Promise<void> {
    // A payment that the whole journal lacks arrived while the academy was down, and is news.
    const isNewPayment = isJournalWhole && !journal.paid.has(id);
    const at = isNewPayment
      ? this.clock.now().toISOString()
      : (journal.paid.get(id)?.time ?? placedAt);
    const receiptNumber = await this.receiptNumbers.findNext(mode, id);

    await this.orderDetails.save(id, { checks: checks + 1 });
    const command = { type: 'observe', payment, at, receiptNumber } as const;
    const owed = journal.owed.get(id);
    if (owed) {
      // As it happened: the refund was owed before Stripe made it, and nobody was seated.
      const asPaid: Payment = { ...payment, refunds: [], dispute: 'none', hasInquiry: false };
      await this.orders.execute(id, { ...command, payment: asPaid }, context, {
        ...RECOVERED,
        owed,
      });
    }
    await this.orders.execute(id, command, context, isNewPayment ? {} : RECOVERED);
  }
}
