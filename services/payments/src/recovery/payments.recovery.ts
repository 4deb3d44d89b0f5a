import {
  EventStore,
  idsIn,
  latestBy,
  tally,
  type Recovery,
  type Restore,
} from '@academy/event-sourcing';
import { Clock, backgroundContext, SECOND } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { coupon } from '../coupons/coupon.decider';
import { Ledger } from '../lock/payments.lock';
import { OrderBook } from '../orders/order.repository';
import { Orders } from '../orders/order.service';
import { AccessReplay } from './access-replay.service';
import { OrderSearch } from './order-search.service';
import { OrderHistory } from './order-journal';
import { unclaimableText } from './order-report';
import { RecoveryRepository } from '../reconciliation/order-search.repository';

const MODES = ['sandbox', 'test', 'live'];

/**
 * A new series begins at the number of seconds since this time. No academy sells once a second, so
 * that is past every earlier series, even one that a restore of the same backup began.
 */
const SERIES_EPOCH = Date.parse('2025-01-01T00:00:00Z');

@Injectable()
export class PaymentsRecovery implements Recovery {
  constructor(
    private readonly repository: RecoveryRepository,
    private readonly store: EventStore,
    private readonly ledger: Ledger,
    private readonly book: OrderBook,
    private readonly orders: Orders,
    private readonly replay: AccessReplay,
    private readonly search: OrderSearch,
    private readonly clock: Clock,
  ) {}

  recover(restore: Restore): Promise<string[]> {
    const { entries, isJournalWhole } = restore;
    const invitations = isJournalWhole ? idsIn(entries, 'invitation-ended', 'token_hash') : null;

    return this.ledger.write(async () => {
      await this.repository.addSearch(restore);
      await this.oweRefunds(restore);
      return [
        ...(await this.keepReceiptNumbers(restore)),
        ...(await this.replay.apply(entries, restore)),
        ...tally('Team invitations ended', await this.repository.endInvitations(invitations)),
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
    for (const [orderId, owed] of new OrderHistory(entries).owed) {
      const [order] = await this.book.where('id = $1', [orderId]);
      if (order)
        await this.orders.execute(orderId, { type: 'owe-refund', ...owed }, backgroundContext());
    }
  }

  private async keepReceiptNumbers({ entries, isJournalWhole }: Restore): Promise<string[]> {
    const history = new OrderHistory(entries);
    const modes = await this.repository.modesOf([...history.paid.keys()]);
    await this.repository.keepReceiptNumbers(
      [...history.paid].flatMap(([orderId, { ids }]) => {
        const mode = modes.get(orderId) ?? history.modeOf(orderId);
        const number = Number(ids.receiptNumber);
        return mode && number > 0 ? [{ orderId, mode, number }] : [];
      }),
    );
    if (isJournalWhole) return [];

    const number = Math.floor((this.clock.now().getTime() - SERIES_EPOCH) / SECOND);
    await this.repository.keepReceiptNumbers(
      MODES.map((mode) => ({ orderId: null, mode, number })),
    );
    return [`Receipts go on in a new series, after number ${number}.`];
  }

  /** A link that was used or replaced must not work again. The buyer gets a new one. */
  private async replaceClaimLinks({ entries, isJournalWhole }: Restore): Promise<string[]> {
    const history = new OrderHistory(entries);
    const changed = latestBy('orderId', ['order-claimed', 'claim-link-sent'], entries);
    const unclaimed = await this.book.where(
      'buyer_id is null and claim_hash is not null and ($1::uuid[] is null or id = any($1))',
      [
        isJournalWhole
          ? [...changed.keys(), ...idsIn(entries, 'claim-link-ended', 'order_id')]
          : null,
      ],
    );

    const report = [];
    for (const { id, email, status, refundCause } of unclaimed) {
      const isWithdrawn = history.isUnclaimable(id);
      await this.book.setDetails(id, {
        claimHash: null,
        browserHash: null,
        ...(isWithdrawn && { email: null }),
      });
      if (status !== 'paid' || refundCause) continue;

      if (email && !isWithdrawn) {
        const command = { type: 'send-claim-link', readdressed: false } as const;
        await this.orders.execute(id, command, backgroundContext());
        report.push(`Order ${id} has no account. A new link to claim it is mailed to its buyer.`);
      } else report.push(`Order ${id} ${unclaimableText(id, history)}`);
    }
    return report;
  }

  private async withdrawCoupons({ entries }: Restore): Promise<string[]> {
    let withdrawn = 0;
    for (const code of idsIn(entries, 'coupon-withdrawn', 'code')) {
      const stream = { name: `coupon-${code}`, decider: coupon, owner: code };
      if ((await this.store.load(stream)).state !== 'active') continue;
      await this.store.execute(stream, { type: 'withdraw', code }, backgroundContext());
      withdrawn++;
    }
    return tally('Coupons withdrawn again', withdrawn);
  }
}
