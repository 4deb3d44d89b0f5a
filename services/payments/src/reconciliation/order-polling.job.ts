import type { OrderStatus, RequestContext } from '@academy/contracts';
import { Clock, DAY, HOUR, JobQueue, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import { isOpen } from '../orders/order-state';
import { isForTeam } from '../seats/seat';
import { ReconciliationService, type ReconciledOrder } from './reconciliation.service';

/** How long an unpaid order lasts. A voucher, or confirming a bank account, takes days. */
const LIFETIMES: Partial<Record<OrderStatus, number>> = {
  pending: 2 * HOUR,
  awaiting_funds: 14 * DAY,
};
/** A voucher that is paid on its last day is confirmed on the next business day. */
const VOUCHER_GRACE = 4 * DAY;
/** After this, refunds and disputes are rare enough to leave to webhooks. */
const WATCHED_FOR = 180 * DAY;

const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

/** Checks every order again at growing intervals, for whatever no webhook and no buyer reported. */
@Injectable()
export class OrderPollingJob {
  private readonly job = this.jobs.define({
    kind: 'watch-order',
    run: (orderId: string, context) => this.poll(orderId, context),
  });

  constructor(
    private readonly jobs: JobQueue,
    private readonly reconciliation: ReconciliationService,
    private readonly access: AccessService,
    private readonly clock: Clock,
  ) {}

  start(orderId: string, context: RequestContext): Promise<void> {
    return this.job.schedule(orderId, context, this.clock.after(MINUTE));
  }

  /** Cancels an unpaid order that is too old, or whose buyer has got its courses in another way. */
  async cancelIfExpired(
    reconciled: ReconciledOrder,
    context: RequestContext,
  ): Promise<ReconciledOrder> {
    const { status, buyerId, courseIds } = reconciled.order;
    const isForBuyer = buyerId && !isForTeam(reconciled.order);
    const isExpired =
      (this.getAgeMs(reconciled) >= (LIFETIMES[status] ?? Infinity) &&
        !this.hasValidVoucher(reconciled)) ||
      (status === 'pending' && isForBuyer && (await this.access.ownsAll(buyerId, courseIds)));
    return isExpired ? this.reconciliation.cancel(reconciled, context) : reconciled;
  }

  private async poll(orderId: string, context: RequestContext): Promise<void> {
    const reconciled = await this.reconciliation.reconcile(orderId, context);
    const { order, payment } = await this.cancelIfExpired(reconciled, context);
    const age = this.getAgeMs(reconciled);
    if (!payment || order.status === 'cancelled') return;
    const isUndecided = order.status === 'disputed';
    if (age > WATCHED_FOR && !isUndecided) return;

    const longest = isUndecided ? DAY : 7 * DAY;
    const pause = isOpen(order) ? clamp(age / 10, MINUTE, HOUR) : clamp(age, HOUR, longest);
    await this.job.schedule(orderId, context, this.clock.after(pause));
  }

  private hasValidVoucher({ payment }: ReconciledOrder): boolean {
    const expiresAt = payment?.voucherExpiresAt;
    return expiresAt !== undefined && expiresAt > this.clock.after(-VOUCHER_GRACE);
  }

  private getAgeMs({ order }: ReconciledOrder): number {
    return this.clock.now().getTime() - Date.parse(order.placedAt);
  }
}
