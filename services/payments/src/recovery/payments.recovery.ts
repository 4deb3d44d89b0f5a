import {
  EventStore,
  idsIn,
  latestBy,
  tally,
  type Recovery,
  type Restore,
} from '@academy/event-sourcing';
import { backgroundContext, Clock, SECOND } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { couponStream } from '../coupons/coupon.decider';
import { PaymentsLock } from '../lock/payments.lock';
import { OrderDetailsRepository } from '../orders/order-details.repository';
import { OrderRepository } from '../orders/order.repository';
import { OrderService } from '../orders/order.service';
import { ReceiptNumberRepository, type UsedNumber } from '../orders/receipt-number.repository';
import { OrderSearchRepository } from '../reconciliation/order-search.repository';
import { AccessReplayService } from './access-replay.service';
import { OrderJournal } from './order-journal';
import { unclaimableText } from './order-report';
import { OrderSearchService } from './order-search.service';
import { RecoveryRepository } from './recovery.repository';

const MODES = ['sandbox', 'test', 'live'];

/**
 * A new series begins at the number of seconds since this time. No academy sells once a second, so
 * that is past every earlier series, even one that a restore of the same backup began.
 */
const SERIES_EPOCH = Date.parse('2025-01-01T00:00:00Z');

@Injectable()
export class PaymentsRecovery implements Recovery {
  constructor(
    private readonly store: EventStore,
    private readonly lock: PaymentsLock,
    private readonly orderRepository: OrderRepository,
    private readonly orders: OrderService,
    private readonly replay: AccessReplayService,
    private readonly search: OrderSearchService,
    private readonly clock: Clock,
    private readonly searchRepository: OrderSearchRepository,
    private readonly recoveryRepository: RecoveryRepository,
    private readonly receiptNumbers: ReceiptNumberRepository,
    private readonly orderDetails: OrderDetailsRepository,
  ) {}

  recover(restore: Restore): Promise<string[]> {
    const { entries, isJournalWhole } = restore;
    const invitations = isJournalWhole ? idsIn(entries, 'invitation-ended', 'token_hash') : null;

    return this.lock.run(async () => {
      await this.searchRepository.create(restore);
      await this.oweRefunds(restore);
      return [
        ...(await this.keepReceiptNumbers(restore)),
        ...(await this.replay.apply(entries, restore)),
        ...tally(
          'Team invitations ended',
          await this.recoveryRepository.deleteInvitations(invitations),
        ),
        ...(await this.replaceClaimLinks(restore)),
        ...(await this.withdrawCoupons(restore)),
      ];
    });
  }

  recoverFromOutside(): Promise<string[]> {
    return this.search.runNow();
  }

  /** A claim since the backup may have shown an order to be a duplicate. */
  private async oweRefunds({ entries }: Restore): Promise<void> {
    for (const [orderId, owed] of new OrderJournal(entries).owed) {
      const order = await this.orderRepository.findById(orderId);
      if (order)
        await this.orders.execute(orderId, { type: 'owe-refund', ...owed }, backgroundContext());
    }
  }

  private async keepReceiptNumbers({ entries, isJournalWhole }: Restore): Promise<string[]> {
    const journal = new OrderJournal(entries);
    const modes = await this.recoveryRepository.findModes([...journal.paid.keys()]);
    const used: UsedNumber[] = [];
    for (const [orderId, { ids }] of journal.paid) {
      const mode = modes.get(orderId) ?? journal.findMode(orderId);
      const number = Number(ids.receiptNumber);
      if (mode && number > 0) used.push({ orderId, mode, number });
    }
    await this.receiptNumbers.markUsed(used);
    if (isJournalWhole) return [];

    const number = Math.floor((this.clock.now().getTime() - SERIES_EPOCH) / SECOND);
    await this.receiptNumbers.markUsed(MODES.map((mode) => ({ orderId: null, mode, number })));
    return [`Receipts go on in a new series, after number ${number}.`];
  }

  /** A link that was used or replaced must not work again. The buyer gets a new one. */
  private async replaceClaimLinks({ entries, isJournalWhole }: Restore): Promise<string[]> {
    const journal = new OrderJournal(entries);
    const changed = latestBy('orderId', ['order-claimed', 'claim-link-sent'], entries);
    const unclaimed = await this.recoveryRepository.listWithClaimLink(
      isJournalWhole
        ? [...changed.keys(), ...idsIn(entries, 'claim-link-ended', 'order_id')]
        : null,
    );

    const report = [];
    for (const { id, email, status, refundCause } of unclaimed) {
      const isWithdrawn = journal.isUnclaimable(id);
      await this.orderDetails.save(id, {
        claimHash: null,
        browserHash: null,
        ...(isWithdrawn && { email: null }),
      });
      if (status !== 'paid' || refundCause) continue;

      if (email && !isWithdrawn) {
        const command = { type: 'send-claim-link', readdressed: false } as const;
        await this.orders.execute(id, command, backgroundContext());
        report.push(`Order ${id} has no account. A new link to claim it is mailed to its buyer.`);
      } else report.push(`Order ${id} ${unclaimableText(id, journal)}`);
    }
    return report;
  }

  private async withdrawCoupons({ entries }: Restore): Promise<string[]> {
    let withdrawn = 0;
    for (const code of idsIn(entries, 'coupon-withdrawn', 'code')) {
      const stream = couponStream(code);
      if ((await this.store.load(stream)).state !== 'active') continue;
      await this.store.execute(stream, { type: 'withdraw', code }, backgroundContext());
      withdrawn++;
    }
    return tally('Coupons withdrawn again', withdrawn);
  }
}
