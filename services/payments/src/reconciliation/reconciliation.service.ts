import type { RequestContext } from '@academy/contracts';
import { Clock, HOUR, JobQueue } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Ledger } from '../lock/payments.lock';
import { OrderBook, type StoredOrder } from '../orders/order.repository';
import { refundHeld, type OrderState } from '../orders/order-state';
import { Orders } from '../orders/order.service';
import { Provider, type Payment } from '../provider/payment.provider';
import { outOfReach } from '../provider/provider.errors';
import { RecoveryRepository } from './order-search.repository';

export interface Checked {
  order: StoredOrder;
  /** Undefined if there is none, or if it was made with another provider or account. */
  payment?: Payment;
}

/** What comes next is told only in events that an operator's webhook may not be set up for. */
const awaitsNews = (order: OrderState) =>
  refundHeld(order) > 0 || (order.status === 'paid' && order.hasInquiry === true);

/** The one way in which an order learns of its payment, whoever asks: webhook, buyer or timer. */
@Injectable()
export class Reconciliation {
  private readonly followUps = this.jobs.define({
    kind: 'follow-up-order',
    run: async (orderId: string, context) => {
      const { order } = await this.check(orderId, context);
      if (awaitsNews(order)) await this.followUp(orderId, context);
    },
  });

  constructor(
    private readonly jobs: JobQueue,
    private readonly ledger: Ledger,
    private readonly book: OrderBook,
    private readonly orders: Orders,
    private readonly provider: Provider,
    private readonly recovery: RecoveryRepository,
    private readonly clock: Clock,
  ) {}

  /**
   * A report is applied only if no other was applied while it was on its way, so an old one never
   * undoes a newer. Whoever overtakes a second try asked after this call began, which is as good.
   */
  async check(orderId: string, context: RequestContext, isSecondTry = false): Promise<Checked> {
    const before = await this.book.get(orderId);
    if (await this.isLeftToRecovery(before)) throw outOfReach();
    const paymentId = this.reachablePayment(before);
    const payment = paymentId ? await this.provider.read(paymentId) : undefined;

    const order = await this.ledger.write(async () => {
      const now = await this.book.get(orderId);
      if (now.checks !== before.checks || now.paymentId !== before.paymentId) {
        return isSecondTry ? now : undefined;
      }
      await this.book.setDetails(orderId, { checks: now.checks + 1 });
      return payment
        ? this.apply(now, payment, context)
        : this.orders.execute(orderId, { type: 'abandon' }, context);
    });
    return order ? { order, payment } : this.check(orderId, context, true);
  }

  /** The order ends up cancelled, unless its payment got there first or its voucher cannot be withdrawn. */
  async cancel({ order, payment }: Checked, context: RequestContext): Promise<Checked> {
    if (payment) await this.provider.cancel(payment.id);
    return this.check(order.id, context);
  }

  /** It may have been paid since the backup, and only the journal says what followed from that. */
  private async isLeftToRecovery({ id, mode, paidAt }: StoredOrder): Promise<boolean> {
    return !paidAt && mode === this.provider.mode && this.recovery.isAwaitingSearch(id);
  }

  private reachablePayment({ mode, amount, paymentId }: StoredOrder): string | null {
    if (amount === 0) return null;
    // Real money may be on its way, so such an order waits for the live keys to come back.
    if (mode === 'live' && this.provider.mode !== 'live') throw outOfReach();
    return mode === this.provider.mode ? paymentId : null;
  }

  private async apply(before: StoredOrder, payment: Payment, context: RequestContext) {
    const at = this.clock.now().toISOString();
    const receiptNumber = await this.book.nextReceiptNumber(before.mode, before.id);
    const command = { type: 'observe', payment, at, receiptNumber } as const;
    const order = await this.orders.execute(before.id, command, context);
    if (awaitsNews(order) && !awaitsNews(before)) await this.followUp(order.id, context);
    return order;
  }

  private followUp(orderId: string, context: RequestContext): Promise<void> {
    return this.followUps.schedule(orderId, context, this.clock.after(HOUR));
  }
}
