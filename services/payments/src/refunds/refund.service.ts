import {
  conflict,
  decimalPlaces,
  ifUnavailable,
  invalid,
  type CallRequest,
  type RequestContext,
} from '@academy/contracts';
import { Clock, JobQueue, SECOND } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { parseAmount } from '../amounts';
import { PaymentsLock } from '../lock/payments.lock';
import { OrderViewService } from '../orders/order-view.service';
import type { RefundRequest } from '../orders/order.decider';
import { OrderRepository } from '../orders/order.repository';
import { OrderService } from '../orders/order.service';
import { OrderProblemService } from '../orders/problems/order-problem.service';
import type { StoredOrder } from '../orders/stored-order';
import { amountLeft, PaymentProvider } from '../provider/payment.provider';
import { providerReason, ProviderRefusal } from '../provider/provider.errors';
import {
  ReconciliationService,
  type ReconciledOrder,
} from '../reconciliation/reconciliation.service';

interface PendingRefund {
  orderId: string;
  refundId: string;
}

const RETRY_AFTER = 10 * SECOND;

/** A refund that the provider refused, or that failed at once. */
interface Failure {
  reason: string | null;
}

const refusedToAdmin = ({ reason }: Failure) =>
  conflict(
    'refund_refused',
    `The payment provider refused this refund${reason ? `: ${reason}` : '.'}`,
  );

const refusedToBuyer = () =>
  conflict(
    'refund_refused',
    'This payment could not be sent back the way it came. The academy has your request: please get in touch, so that it can be paid another way.',
  );

/** A refund is written down before it is sent, so it is sent once, whatever fails in between. */
@Injectable()
export class RefundService {
  private readonly sendJob = this.jobs.define({
    kind: 'send-refund',
    run: (pending: PendingRefund, context) => this.send(pending, context),
  });

  constructor(
    private readonly jobs: JobQueue,
    private readonly lock: PaymentsLock,
    private readonly orderRepository: OrderRepository,
    private readonly orders: OrderService,
    private readonly provider: PaymentProvider,
    private readonly reconciliation: ReconciliationService,
    private readonly problems: OrderProblemService,
    private readonly clock: Clock,
    private readonly orderViews: OrderViewService,
  ) {}

  async useGuarantee(request: CallRequest<'payments.use-guarantee'>) {
    const order = await this.orderRepository.getOwn(request.input.orderId, request.actor.id);
    await this.request(order, { reason: 'guarantee' }, request);
    return this.orderViews.toView(await this.orderRepository.getById(order.id));
  }

  async refundAsAdmin(request: CallRequest<'payments.refund'>) {
    const { orderId, amount: major, alreadyRefunded: seen } = request.input;
    const order = await this.orderRepository.getById(orderId);

    if (order.status === 'mismatched') {
      if (major)
        throw invalid({ amount: 'Must be left out: a mismatched payment is refunded whole' });
      await this.refundMismatch(order, request);
    } else {
      const amount = major && parseAmount('amount', major, order.currency);
      // It is a sum of decimals, so it is rounded and not refused for a stray digit.
      const alreadyRefunded = seen && Math.round(seen * 10 ** decimalPlaces(order.currency));
      await this.request(order, { reason: 'admin', amount, alreadyRefunded }, request);
    }
    return this.orderViews.toView(await this.orderRepository.getById(orderId));
  }

  /** For a refund that is written down already. It is sent once the open transaction commits. */
  schedule(pending: PendingRefund, context: RequestContext): Promise<void> {
    return this.sendJob.schedule(pending, context);
  }

  private async request(
    order: StoredOrder,
    request: Pick<RefundRequest, 'reason' | 'amount' | 'alreadyRefunded'>,
    context: RequestContext,
  ): Promise<void> {
    this.requireMode(order);
    const pending = { orderId: order.id, refundId: randomUUID() };
    const at = this.clock.now().toISOString();

    await this.lock.run(async () => {
      const command = { type: 'request-refund', ...request, ...pending, at } as const;
      await this.orders.execute(order.id, command, context);
      await this.sendJob.schedule(pending, context, this.clock.after(RETRY_AFTER));
    });

    // With no answer from the provider, the order shows the refund as pending.
    const failure = await this.send(pending, context).catch(ifUnavailable(null));
    if (failure) throw request.reason === 'admin' ? refusedToAdmin(failure) : refusedToBuyer();
  }

  /** Gives back all of a payment that is not in the books, whatever its amount and currency. */
  private async refundMismatch(order: StoredOrder, context: RequestContext): Promise<void> {
    this.requireMode(order);
    const { order: now, payment } = await this.reconciliation.reconcile(order.id, context);
    if (now.status === 'refunded') return;
    if (!payment || now.status !== 'mismatched') throw refusedToAdmin({ reason: null });
    // The provider holds a refund of all of it.
    if (amountLeft(payment) === 0) return;

    // Two admins at once send the same id, and a try after a failed refund sends a new one.
    const refundId = `${order.id}-${payment.refunds.length}`;
    const refusal = await this.sendToProvider(payment.id, refundId, amountLeft(payment));
    const after = await this.reconciliation.reconcile(order.id, context);
    if (after.payment && amountLeft(after.payment) === 0) return;
    throw refusedToAdmin(refusal ?? findFailure(after, refundId) ?? { reason: null });
  }

  private requireMode({ mode }: StoredOrder): void {
    if (mode !== this.provider.mode) {
      throw conflict('other_mode', `This is a ${mode} order, and the academy has left that mode.`);
    }
  }

  private async send(pending: PendingRefund, context: RequestContext): Promise<Failure | null> {
    try {
      return await this.sendOnce(pending, context);
    } catch (error) {
      const reason = providerReason(error);
      if (reason) await this.problems.reportRefundDelayed(pending.orderId, reason);
      throw error;
    }
  }

  private async sendOnce(
    { orderId, refundId }: PendingRefund,
    context: RequestContext,
  ): Promise<Failure | null> {
    const findRequest = ({ refundRequests }: StoredOrder) =>
      refundRequests.find((each) => each.refundId === refundId);
    if (!findRequest(await this.orderRepository.getById(orderId))) return null;

    // Stripe forgets a key after a day, so the refund is looked for before it is sent.
    const reconciled = await this.reconciliation.reconcile(orderId, context);
    const { order, payment } = reconciled;
    const request = findRequest(order);
    if (!request) return findFailure(reconciled, refundId);

    const refusal = payment
      ? await this.sendToProvider(payment.id, refundId, request.amount)
      : { reason: 'The payment is not in the account that these keys belong to.' };
    if (!refusal)
      return findFailure(await this.reconciliation.reconcile(orderId, context), refundId);

    await this.orders.execute(
      orderId,
      { type: 'drop-refund', refundId, reason: refusal.reason },
      context,
    );
    return refusal;
  }

  private async sendToProvider(
    paymentId: string,
    refundId: string,
    amount: number,
  ): Promise<Failure | null> {
    try {
      await this.provider.refund(paymentId, refundId, amount);
      return null;
    } catch (error) {
      if (error instanceof ProviderRefusal) return { reason: error.reason };
      throw error;
    }
  }
}

function findFailure({ payment }: ReconciledOrder, refundId: string): Failure | null {
  const refund = payment?.refunds.find((each) => each.refundId === refundId);
  return refund?.failed ? { reason: refund.failureReason ?? null } : null;
}
