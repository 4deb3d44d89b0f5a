import type { OrderStatus, RequestContext } from '@academy/contracts';
import { Clock, DAY, HOUR, JobQueue, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Accesses } from '../access/access.service';
import { isOpen } from '../orders/order-state';
import { isForTeam } from '../teams/team';
import { Reconciliation, type Checked } from './reconciliation.service';

/** How long an unpaid order lasts. A voucher, or confirming a bank account, takes days. */
const LIFETIMES: Partial<Record<OrderStatus, number>> = {
  pending: 2 * HOUR,
  awaiting_funds: 14 * DAY,
};
/** A voucher that is paid on its last day is confirmed on the next business day. */
const VOUCHER_GRACE = 4 * DAY;
/** After this, refunds and disputes are rare enough to leave to webhooks. */
const WATCHED_FOR = 180 * DAY;

const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

/** Checks every order again at growing intervals, for whatever no webhook and no buyer reported. */
@Injectable()
export class OrderWatch {
  private readonly looks = this.jobs.define({
    kind: 'watch-order',
    run: (orderId: string, context) => this.look(orderId, context),
  });

  constructor(
    private readonly jobs: JobQueue,
    private readonly reconciliation: Reconciliation,
    private readonly accesses: Accesses,
    private readonly clock: Clock,
  ) {}

  begin(orderId: string, context: RequestContext): Promise<void> {
    return this.looks.schedule(orderId, context, this.clock.after(MINUTE));
  }

  /** Cancels an unpaid order that is too old, or whose buyer has got the course in another way. */
  async cancelIfOver(checked: Checked, context: RequestContext): Promise<Checked> {
    const { status, buyerId } = checked.order;
    const isForBuyer = buyerId && !isForTeam(checked.order);
    const isOver =
      (this.ageOf(checked) >= (LIFETIMES[status] ?? Infinity) && !this.hasValidVoucher(checked)) ||
      (status === 'pending' && isForBuyer && (await this.accesses.has(buyerId)));
    return isOver ? this.reconciliation.cancel(checked, context) : checked;
  }

  private async look(orderId: string, context: RequestContext): Promise<void> {
    const checked = await this.reconciliation.check(orderId, context);
    const { order, payment } = await this.cancelIfOver(checked, context);
    const age = this.ageOf(checked);
    if (!payment || order.status === 'cancelled') return;
    const isUndecided = order.status === 'disputed';
    if (age > WATCHED_FOR && !isUndecided) return;

    const longest = isUndecided ? DAY : 7 * DAY;
    const pause = isOpen(order) ? clamp(age / 10, MINUTE, HOUR) : clamp(age, HOUR, longest);
    await this.looks.schedule(orderId, context, this.clock.after(pause));
  }

  private hasValidVoucher({ payment }: Checked): boolean {
    const expiresAt = payment?.voucherExpiresAt;
    return expiresAt !== undefined && expiresAt > this.clock.after(-VOUCHER_GRACE);
  }

  private ageOf({ order }: Checked): number {
    return this.clock.now().getTime() - Date.parse(order.placedAt);
  }
}
