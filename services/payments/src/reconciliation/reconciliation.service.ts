import type { RequestContext } from '@academy/contracts';
import { Clock, HOUR, JobQueue } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { PaymentsLock } from '../lock/payments.lock';
import { OrderDetailsRepository } from '../orders/order-details.repository';
import { refundHeld, type OrderState } from '../orders/order-state';
import { OrderRepository } from '../orders/order.repository';
import { OrderService } from '../orders/order.service';
import { ReceiptNumberRepository } from '../orders/receipt-number.repository';
import type { StoredOrder } from '../orders/stored-order';
import { PaymentProvider, type Payment } from '../provider/payment.provider';
import { providerUnavailable } from '../provider/provider.errors';
import { OrderSearchRepository } from './order-search.repository';

export interface ReconciledOrder {
  order: StoredOrder;
  /** Undefined if there is none, or if it was made with another provider or account. */
  payment?: Payment;
}

/** What comes next is told only in events that an operator's webhook may not be set up for. */
const needsFollowUp = (order: OrderState) =>
  refundHeld(order) > 0 || (order.status === 'paid' && order.hasInquiry === true);

/** The one way in which an order learns of its payment, whoever asks: webhook, buyer or timer. */
@Injectable()
export class ReconciliationService {
  private readonly followUps = this.jobs.define({
    kind: 'follow-up-order',
    run: async (orderId: string, context) => {
      const { order } = await this.reconcile(orderId, context);
      if (needsFollowUp(order)) await this.followUp(orderId, context);
    },
  });

  constructor(
    private readonly jobs: JobQueue,
    private readonly lock: PaymentsLock,
    private readonly orderRepository: OrderRepository,
    private readonly orders: OrderService,
    private readonly provider: PaymentProvider,
    private readonly searchRepository: OrderSearchRepository,
    private readonly clock: Clock,
    private readonly orderDetails: OrderDetailsRepository,
    private readonly receiptNumbers: ReceiptNumberRepository,
  ) {}

  /**
   * A report is applied only if no other was applied while it was on its way, so an old one never
   * undoes a newer. Whoever overtakes a second try asked after this call began, which is as good.
   */
  async reconcile(
    orderId: string,
    context: RequestContext,
    isSecondTry = false,
  ): Promise<ReconciledOrder> {
    const before = await this.orderRepository.getById(orderId);
    if (await this.isLeftToRecovery(before)) throw providerUnavailable();
    const paymentId = this.reachablePayment(before);
    const payment = paymentId ? await this.provider.read(paymentId) : undefined;

    const order = await this.lock.run(async () => {
      const now = await this.orderRepository.getById(orderId);
      if (now.checks !== before.checks || now.paymentId !== before.paymentId) {
        return isSecondTry ? now : undefined;
      }
      await this.orderDetails.save(orderId, { checks: now.checks + 1 });
      return payment
        ? this.apply(now, payment, context)
        : this.orders.execute(orderId, { type: 'abandon' }, context);
    });
    return order ? { order, payment } : this.reconcile(orderId, context, true);
  }

  /** The order ends up cancelled, unless its payment got there first or its voucher cannot be withdrawn. */
  async cancel(
    { order, payment }: ReconciledOrder,
    context: RequestContext,
  ): Promise<ReconciledOrder> {
    if (payment) await this.provider.cancel(payment.id);
    return this.reconcile(order.id, context);
  }

  /** It may have been paid since the backup, and only the journal says what followed from that. */
  private async isLeftToRecovery({ id, mode, paidAt }: StoredOrder): Promise<boolean> {
    return !paidAt && mode === this.provider.mode && this.searchRepository.isAwaitingSearch(id);
  }

  private reachablePayment({ mode, amount, paymentId }: StoredOrder): string | null {
    if (amount === 0) return null;
    // Real money may be on its way, so such an order waits for the live keys to come back.
    if (mode === 'live' && this.provider.mode !== 'live') throw providerUnavailable();
    return mode === this.provider.mode ? paymentId : null;
  }

  private async apply(before: StoredOrder, payment: Payment, context: RequestContext) {
    const at = this.clock.now().toISOString();
    const receiptNumber = await this.receiptNumbers.findNext(before.mode, before.id);
    const command = { type: 'observe', payment, at, receiptNumber } as const;
    const order = await this.orders.execute(before.id, command, context);
    if (needsFollowUp(order) && !needsFollowUp(before)) await this.followUp(order.id, context);
    return order;
  }

  private followUp(orderId: string, context: RequestContext): Promise<void> {
    return this.followUps.schedule(orderId, context, this.clock.after(HOUR));
  }
}
